package control

import (
	"net/http"
	"strconv"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (a *API) readJournal(r *http.Request, _ struct{}) (none control.Journal, _ error) {
	var patterns control.Fault
	var status *int
	fields := map[string]*string{"method": &patterns.Method, "project": &patterns.Project, "location": &patterns.Location, "resource": &patterns.Resource}
	for name, values := range r.URL.Query() {
		switch number, err := strconv.Atoi(values[0]); {
		case fields[name] != nil:
			*fields[name] = values[0]
		case name != "status":
			return none, apierr.BadRequest("Unknown parameter %q. Use method, project, location, resource or status.", name)
		case err != nil:
			return none, apierr.Invalid(name, values[0], "Must be a number.")
		default:
			status = &number
		}
	}
	// Only a location that a fixture has added needs a transaction, which would wait for a load and run the work that is due.
	err := a.checkPatterns(catalog.BuiltIn, &patterns)
	if err != nil && patterns.Location != "" {
		err = a.Cloud.Do(patterns.Project, func(c *resource.Ctx) error { return a.checkPatterns(c.Catalog(), &patterns) })
	}
	if err != nil {
		return none, err
	}
	return a.Cloud.Journal.Read(&patterns, status), nil
}

func (a *API) clearJournal(*http.Request, struct{}) (struct{}, error) {
	a.Cloud.Journal.Clear()
	return struct{}{}, nil
}
