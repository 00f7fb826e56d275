package console

import (
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/resource"
)

// operationsKept is how far back the list of operations goes.
const operationsKept = 1000

// operationKinds are where Compute, GKE and GKE On-Prem store theirs.
var operationKinds = []string{"operations", "containerOperations", "longRunningOperations"}

func isOperation(n resource.Name) bool { return slices.Contains(operationKinds, n.Collection) }

// operation is one of any of the three APIs.
type operation struct {
	// The link is its type, and leads to its page.
	link
	Status                 status
	Target                 link
	TargetKind, Project    string
	Started, Took, Problem string
	// BySystem means that Google began it, and no caller.
	BySystem bool
}

func (v *visit) operationRow(served resource.Served) operation {
	doc, n := parse(served.JSON), served.Name
	n.Collection = "operations" // as every API has it
	o := operation{
		link:    link{strings.TrimPrefix(doc.text("operationType", "metadata.verb"), "compute."), hrefOf(n)},
		Project: n.Project, Problem: problemOf(doc), BySystem: doc.text("user") == resource.System,
	}
	if target, ok := nameOfLink(doc.text("targetLink", "metadata.target")); ok {
		target.Project = n.Project // GKE gives its number
		o.Target, o.TargetKind = v.linkTo(target), phrase(singular(target.Collection))
	}
	start, _ := time.Parse(time.RFC3339, doc.text("insertTime", "startTime", "metadata.createTime"))
	end, err := time.Parse(time.RFC3339, doc.text("endTime", "metadata.endTime"))
	switch o.Started = clockTime(start); {
	case err != nil && doc.text("status") == "PENDING":
		o.Status = status{"Queued", resting}
	case err != nil:
		o.Status = status{"Running", busy}
	case doc["error"].Exists():
		o.Status, o.Took = status{"Failed", bad}, span(end.Sub(start))
	default:
		o.Status, o.Took = status{"Done", good}, span(end.Sub(start))
	}
	return o
}

func (v *visit) operationRows(all []resource.Served) (rows []operation) {
	for _, served := range all {
		rows = append(rows, v.operationRow(served))
	}
	return rows
}

// operationPage is an operation beside the request that started it.
type operationPage struct {
	operation
	Name             string
	StartedBy        link
	Request, Outcome body
}

func (v *visit) operation(served resource.Served, links map[string]link) *page {
	p := operationPage{operation: v.operationRow(served), Name: served.Name.Name, Outcome: body{Title: "Operation", JSON: highlightJSON(served.JSON, links)}}
	switch e := v.findCall(func(e *resource.Entry) bool { return e.Operation == p.Name }); {
	case e != nil:
		p.StartedBy = v.callRow(e, nil).link
		_, p.Request, _ = transcriptOf(e, v.cloud.Journal.Transcript(e))
	case p.BySystem:
		p.Request.Note = "None. The cloud started this by itself."
	default:
		p.Request.Note = "The journal has no call that started this."
	}
	p.Request.Title = "Request"
	return &page{Template: "operation", Title: p.Text + " " + p.Target.Text, Content: p}
}

func (v *visit) operations() (*page, error) {
	a := v.activity("operations")
	var all, failed []resource.Served
	err := v.read(func(c *resource.Ctx) {
		all, failed = c.LatestOperations(a.Project, false, operationsKept), c.LatestOperations(a.Project, true, operationsKept)
	})
	if a.Search.Active() {
		unwanted := func(served resource.Served) bool {
			o := v.operationRow(served)
			return !a.Search.finds(o.Text, o.Status.Text, o.TargetKind, o.Target.Text, o.Project, o.Problem, served.Name.Name)
		}
		all, failed = slices.DeleteFunc(all, unwanted), slices.DeleteFunc(failed, unwanted)
	}
	a.Filters = []tab{v.filter("All", "", len(all)), v.filter("Failed", "failed", len(failed))}
	if v.query.Get("show") == "failed" {
		all = failed
	}
	all, a.Pager = paginate(v, all)
	a.Operations = v.operationRows(all)
	return a.page(), err
}
