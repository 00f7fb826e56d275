package console

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
)

// call is a row of the journal.
type call struct {
	// The link is its method, and leads to its page.
	link
	Status                     status
	Target                     link
	Project, Location          string
	Time, Took, Problem, Fault string
}

// failures is the latest operations that have failed, by name. A call that started one has failed too, though it got a 200.
type failures map[string]resource.Served

func (v *visit) failures() (failures, error) {
	var latest []resource.Served
	err := v.read(func(c *resource.Ctx) { latest = c.LatestOperations("", true, operationsKept) })
	byName := failures{}
	for _, served := range latest {
		byName[served.Name.Name] = served
	}
	return byName, err
}

func (f failures) toneOf(e *resource.Entry) tone {
	switch _, operationFailed := f[e.Operation]; {
	case e.Status == http.StatusNotImplemented:
		return unbuilt
	case e.Status != http.StatusOK || operationFailed:
		return bad
	}
	return good
}

func (v *visit) callRow(e *resource.Entry, failed failures) call {
	row := call{
		link: link{e.Method, Root + "calls/" + strconv.Itoa(e.Serial)}, Status: status{strconv.Itoa(e.Status), failed.toneOf(e)},
		Target: link{Text: resource.LastName(e.Target)}, Project: e.Project, Location: e.Location,
		Time: e.Start.UTC().Format(time.TimeOnly + ".000"), Took: span(time.Duration(e.Duration)), Problem: e.Message, Fault: e.Fault,
	}
	if target, ok := parsePath(e.Target); ok {
		row.Target = v.linkTo(target)
	}
	if served, found := failed[e.Operation]; found {
		row.Problem = "Its operation failed: " + problemOf(parse(served.JSON))
	}
	if e.Status == 0 {
		row.Status.Text, row.Problem = "Lost", "The call took effect, and then the connection was dropped."
	}
	return row
}

func (v *visit) latestCalls(limit int) (rows []call, _ error) {
	failed, err := v.failures()
	for e := range v.cloud.Journal.Latest() {
		if rows = append(rows, v.callRow(e, failed)); len(rows) == limit {
			break
		}
	}
	return rows, err
}

func (v *visit) calls() (*page, error) {
	a := v.activity("calls")
	failed, err := v.failures()
	filters := map[tone]string{bad: "failed", unbuilt: "unimplemented"}
	byFilter := map[string][]*resource.Entry{}
	for e := range v.cloud.Journal.Latest() {
		if cmp.Or(a.Project, e.Project) != e.Project || !a.Search.finds(e.Method, e.Target, e.Message, strconv.Itoa(e.Status)) {
			continue
		}
		byFilter[""] = append(byFilter[""], e)
		if filter := filters[failed.toneOf(e)]; filter != "" {
			byFilter[filter] = append(byFilter[filter], e)
		}
	}
	for _, filter := range []string{"", "failed", "unimplemented"} {
		a.Filters = append(a.Filters, v.filter(title(cmp.Or(filter, "all")), filter, len(byFilter[filter])))
	}
	var entries []*resource.Entry
	entries, a.Pager = paginate(v, byFilter[v.query.Get("show")])
	for _, e := range entries {
		a.Calls = append(a.Calls, v.callRow(e, failed))
	}
	return a.page(), err
}

func (v *visit) findCall(wanted func(*resource.Entry) bool) *resource.Entry {
	for e := range v.cloud.Journal.Latest() {
		if wanted(e) {
			return e
		}
	}
	return nil
}

// callPage is a call with its request and its answer.
type callPage struct {
	call
	Path, Query     string
	Operations      []operation
	Request, Answer body
}

// body is JSON, with a note if it is not all there.
type body struct {
	Title, Note string
	JSON        []token
}

func (v *visit) call(serial string) (*page, error) {
	wanted, _ := strconv.Atoi(serial) // anything else matches no call
	e := v.findCall(func(e *resource.Entry) bool { return e.Serial == wanted })
	if e == nil {
		return notFound("There is no such call", "The journal has been emptied, or newer calls have taken its place."), nil
	}
	failed, err := v.failures()
	if err != nil {
		return nil, err
	}
	p := callPage{call: v.callRow(e, failed), Path: e.Target}
	p.Query, p.Request, p.Answer = transcriptOf(e, v.cloud.Journal.Transcript(e))
	p.Request.Title, p.Answer.Title = "Request", "Answer"
	var started []resource.Served
	err = v.read(func(c *resource.Ctx) { started = operationOf(c, e) })
	p.Operations = v.operationRows(started)
	return &page{Template: "call", Title: e.Method, Section: "activity", Crumbs: []link{{"Calls", Root + "calls"}}, Content: p}, err
}

// operationOf returns the operation that a call started, if that is still kept.
func operationOf(c *resource.Ctx, e *resource.Entry) []resource.Served {
	for _, scope := range []string{resource.Global, "zones/" + e.Location, "regions/" + e.Location, "locations/" + e.Location} {
		for _, collection := range operationKinds {
			if served, found := c.Served(resource.Name{Project: e.Project, Scope: scope, Collection: collection, Name: e.Operation}); found {
				return []resource.Served{served}
			}
		}
	}
	return nil
}

func transcriptOf(e *resource.Entry, t *resource.Transcript) (query string, request, answer body) {
	if t == nil {
		gone := body{Note: fmt.Sprintf("No longer kept. Bodies are kept for the latest %d calls, and as many that were refused.", resource.Transcripts)}
		return "", gone, gone
	}
	query, err := url.QueryUnescape(t.Query)
	if err != nil { // it was cut short within an escape
		query = t.Query
	}
	switch request, answer = bodyOf(t.Request), bodyOf(t.Answer); {
	case t.Refusal != nil:
		answer = body{JSON: highlightJSON(rest.Envelope(t.Refusal, !strings.HasPrefix(e.Method, "compute.")), nil)}
	case e.Status == 0:
		answer.Note = "None. A fault dropped the connection."
	}
	return query, request, answer
}

func bodyOf(excerpt resource.Excerpt) body {
	switch kept := len(excerpt.JSON); {
	case excerpt.Size == 0:
		return body{Note: "No body."}
	case kept == 0:
		return body{Note: fmt.Sprintf("%s that are not valid JSON. They are not kept, since they could hide a secret.", counted(excerpt.Size, "bytes"))}
	case kept < excerpt.Size:
		return body{Note: fmt.Sprintf("The first %s of %s.", number(kept), counted(excerpt.Size, "bytes")), JSON: highlightJSON(excerpt.JSON, nil)}
	}
	return body{JSON: highlightJSON(excerpt.JSON, nil)}
}
