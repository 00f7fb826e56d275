// Package console serves the web console. Its pages are rendered here, and a script keeps the open one current.
// They only read: every control on them calls the control API from the browser.
package console

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/clients/control"
	controlapi "github.com/gcesim/gcesim/server/internal/control"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
)

// Root is where the console is served.
const Root = "/console/"

// policy allows nothing but the console's own files, and no markup made from strings but a page that it has fetched.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; " +
	"base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types page"

// console is that of one server.
type console struct {
	control *controlapi.API
	cloud   *resource.Cloud
	started time.Time
}

// Mount adds the console's routes, and those that lead a browser to it.
func Mount(r chi.Router, commands *controlapi.API) {
	con := &console{commands, commands.Cloud, time.Now()}
	for _, path := range []string{"/", "/console"} {
		r.Method(http.MethodGet, path, http.RedirectHandler(Root, http.StatusFound))
	}
	r.Get(Root+"*", con.serve)
}

// visit is one request for a page.
type visit struct {
	*console
	url   *url.URL
	query url.Values
	// origin is the address by which the browser knows the server.
	origin string
	clock  control.Clock
	faults []control.Fault
}

// page is what a view gives to the layout.
type page struct {
	// Template renders Content. Section is the tab that the page is under.
	Template, Title, Section string
	Content                  any
	Crumbs                   []link
	// Sidebar is for the pages of a project.
	Sidebar *sidebar
	status  int
}

func (con *console) serve(w http.ResponseWriter, r *http.Request) {
	header, path := w.Header(), strings.Trim(strings.TrimPrefix(r.URL.Path, Root), "/")
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	if strings.HasPrefix(path, "static/") {
		serveStatic(w, r, path)
	} else if err := con.servePage(w, r, path); err != nil {
		rest.Fail(w, con.control.Engine.Log, err)
	}
}

func (con *console) servePage(w http.ResponseWriter, r *http.Request, path string) error {
	v := &visit{console: con, url: r.URL, query: r.URL.Query(), origin: "http://" + r.Host}
	revision, err := v.catchUp()
	if err != nil {
		return err
	}
	w.Header().Set("Gcesim-Clock", clockTime(v.clock.Now)) // it moves while the rest of the page stands
	if w.Header().Set("Etag", revision); r.Header.Get("If-None-Match") == revision {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	p, err := v.view(path)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := render(&html, frame{p, v.clock, len(v.faults)}); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(cmp.Or(p.status, http.StatusOK))
	_, _ = w.Write(html.Bytes()) // fails only when the client has gone
	return nil
}

// catchUp runs the work that is due, and reads what every page shows. No page has changed unless the revision has.
func (v *visit) catchUp() (revision string, err error) {
	checkpoints := crc32.ChecksumIEEE([]byte(strings.Join(v.control.Checkpoints(), " ")))
	if err := v.read(func(*resource.Ctx) {}); err != nil {
		return "", err
	}
	// It is taken before anything is read, so that a page is never older than its revision.
	revision = fmt.Sprintf(`"%x-%x-%x-%x"`, v.started.UnixNano(), v.control.Engine.Revision(), v.cloud.Journal.Revision(), checkpoints)
	if v.clock, err = v.control.Clock(); err == nil {
		v.faults, err = v.cloud.Faults(func(*control.Fault) bool { return true }, false)
	}
	return revision, err
}

func (v *visit) view(path string) (*page, error) {
	switch section, rest, _ := strings.Cut(path, "/"); {
	case path == "" || path == "projects":
		return v.home()
	case path == "connect":
		return v.connect(false), nil
	case path == "controls":
		return v.controls()
	case path == "calls":
		return v.calls()
	case path == "operations":
		return v.operations()
	case section == "calls":
		return v.call(rest)
	case section == "projects":
		return v.inProject(path)
	}
	return notFound("There is no such page", "The console has nothing at this address."), nil
}

// read runs a transaction that changes nothing. Calls wait for it, so it should only gather bytes, to be parsed afterwards.
// It may run twice.
func (v *visit) read(gather func(*resource.Ctx)) error {
	return v.cloud.Do("", func(c *resource.Ctx) error {
		gather(c)
		return nil
	})
}

func notFound(title, reason string) *page {
	return &page{Template: "missing", Title: title, Content: missing{Title: title, Reason: reason}, status: http.StatusNotFound}
}

// missing is a page about something that does not exist, and the operations that may say why.
type missing struct {
	Title, Reason string
	Operations    []operation
}
