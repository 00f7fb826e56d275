// Package load brings files into the emulator, and its resources out again. It works out what each document is,
// and points at the line of whatever the rules of the API then refuse.
package load

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// Loader loads into one server.
type Loader struct {
	Cloud   *resource.Cloud
	Compute compute.Platform
	// Inject checks a fault and puts it in force.
	Inject func(*resource.Ctx, control.Fault) (control.Fault, error)
	// Project is for whatever names none, and Initial is what the server starts with.
	Project string
	Initial control.Fixtures

	mu       sync.Mutex
	progress control.Progress
}

// Load makes what some files describe, or else changes nothing.
func (l *Loader) Load(files control.Fixtures) (control.Summary, error) {
	return l.run(files, func(_ *resource.Ctx, all *plan) *plan { return all }, nil)
}

// started lists what the server has ever taken from its initial fixtures. It is not taken again, so a restart
// on the same file does not bring back what the user has deleted.
const started resource.Setting[[]string] = "/fixtures"

// Start loads those of the initial fixtures that are new to the state.
func (l *Loader) Start(watch func(control.Progress)) (control.Summary, error) {
	return l.run(l.Initial, func(c *resource.Ctx, all *plan) *plan {
		marks, known := started.Get(c), map[string]bool{}
		for _, mark := range marks {
			known[mark] = true
		}
		fresh := all.only(func(mark, _ string) bool {
			if !known[mark] {
				marks = append(marks, mark)
			}
			return !known[mark]
		})
		if len(marks) > len(known) {
			started.Set(c, marks)
		}
		if earlier := len(all.entries) - len(fresh.entries); earlier > 0 {
			fresh.notes = append(fresh.notes, note{what: "resources left as they are, since an earlier start loaded them", count: earlier})
		}
		return fresh
	}, watch)
}

// Restart returns a project to its part of the initial fixtures, or else changes nothing.
func (l *Loader) Restart(idOrNumber string) error {
	all, err := l.read(l.Initial)
	if err != nil {
		return err
	}
	defer l.report(control.Progress{})
	return l.Cloud.ResetProject(idOrNumber, func(c *resource.Ctx, id string) error {
		own := all.only(func(_, project string) bool { return project == id })
		restoreFaults := c.SetFaultsAside() // at the start there were none
		_, err := l.create(c, own, nil)
		if restoreFaults(); err != nil {
			return err
		}
		return l.enforce(c, own)
	})
}

func (l *Loader) read(files control.Fixtures) (*plan, error) {
	return read(files, cmp.Or(files.Project, l.Project), l.Cloud.Ports())
}

// run applies the part of the files' plan that choose returns.
func (l *Loader) run(files control.Fixtures, choose func(*resource.Ctx, *plan) *plan, watch func(control.Progress)) (summary control.Summary, _ error) {
	if len(files.Files) == 0 {
		return summarise(&plan{}, nil), nil
	}
	all, err := l.read(files)
	if err != nil {
		return summary, err
	}
	defer l.report(control.Progress{})
	err = l.Cloud.Do("", func(c *resource.Ctx) error {
		chosen := choose(c, all)
		outcomes, err := l.create(c, chosen, watch)
		if err != nil {
			return err
		}
		summary = summarise(chosen, outcomes)
		return l.enforce(c, chosen)
	})
	return summary, err
}

// create adds a plan's zones and machine types to the catalogue, and makes its resources.
func (l *Loader) create(c *resource.Ctx, p *plan, watch func(control.Progress)) (outcomes []resource.Outcome, _ error) {
	for _, offer := range p.offers {
		if added, err := l.Compute.Offer(c, offer.item.Message); err != nil {
			return nil, offer.explain(err, resource.Name{})
		} else if added {
			outcomes = append(outcomes, resource.Outcome{Name: offer.item.Name, What: resource.Loaded})
		}
	}
	items := make([]*resource.Item, len(p.entries))
	for i, e := range p.entries {
		items[i] = e.item
	}
	made, err := c.Load(items, func(done int) {
		progress := control.Progress{Done: done, Total: len(items)}
		if l.report(progress); watch != nil {
			watch(progress)
		}
	})
	if err != nil {
		return nil, p.explain(err)
	}
	return append(outcomes, made...), nil
}

// enforce puts a plan's quotas and faults in force. It comes last, since they are for what the user does next.
func (l *Loader) enforce(c *resource.Ctx, p *plan) (err error) {
	for _, s := range p.settings {
		if s.fault != nil {
			_, err = l.Inject(c, *s.fault)
		} else {
			err = c.SetQuota(s.quota.Project, apierr.Quota{Metric: s.quota.Metric, Region: s.quota.Region, Limit: s.quota.Limit})
		}
		if err != nil {
			return s.explain(err, resource.Name{})
		}
	}
	return nil
}

func (l *Loader) report(progress control.Progress) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.progress = progress
}

// Progress needs no transaction, so it answers while a load is running.
func (l *Loader) Progress() control.Progress {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.progress
}

// Export returns the additions to the catalogue, and the resources of some projects or else of all.
func (l *Loader) Export(projects []string) (documents []json.RawMessage, _ error) {
	err := l.Cloud.Do("", func(c *resource.Ctx) error {
		var ids []string
		for _, idOrNumber := range projects {
			id, err := c.Project(idOrNumber)
			if err != nil {
				return err
			}
			ids = append(ids, id)
		}
		if len(ids) == 0 {
			for _, project := range c.Projects() {
				ids = append(ids, project.Project)
			}
		}
		slices.Sort(ids)
		documents = l.Compute.Offered(c, append(ids, l.Project)[0])
		for _, id := range slices.Compact(ids) {
			documents = append(documents, c.Export(id)...)
		}
		return nil
	})
	return documents, err
}
