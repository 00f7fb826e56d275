// Package metadata is the metadata server: default credentials for any program, and one VM as its guest sees it.
package metadata

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/identity"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/rest"
)

const (
	flavor         = "Metadata-Flavor"
	attributesPath = "/computeMetadata/v1/instance/guest-attributes/"
)

// Server is the metadata server of one emulator.
type Server struct {
	Cloud   *resource.Cloud
	Compute compute.Platform
	Issuer  *identity.Issuer
	// Instance is the VM that it answers as, which need not exist yet. It has only a project if there is none.
	Instance resource.Name
}

// IsProbe reports whether a request for the root is a client's test of whether it runs on Compute Engine.
func IsProbe(r *http.Request) bool { return r.URL.Path == "/" && r.Header.Get(flavor) != "" }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set(flavor, "Google")
	w.Header().Set("Server", "Metadata Server for VM")
	w.Header().Set("Content-Type", "application/text")
	var err error
	switch {
	case r.URL.Path != "/" && r.Header.Get(flavor) != "Google" && !strings.EqualFold(r.Header.Get("X-Google-Metadata-Request"), "true"):
		err = apierr.PermissionDenied.Errorf("Missing required header: %s: Google", flavor)
	case r.Header.Get("X-Forwarded-For") != "":
		err = apierr.PermissionDenied.Errorf("The metadata server refuses a request that has X-Forwarded-For.")
	case r.Method == http.MethodGet || r.Method == http.MethodHead:
		err = s.read(w, r)
	case (r.Method == http.MethodPut || r.Method == http.MethodDelete) && strings.HasPrefix(r.URL.Path, attributesPath):
		err = s.write(w, r)
	default:
		err = apierr.New(http.StatusMethodNotAllowed, "", "", "Only guest attributes can be written.")
	}
	if err != nil {
		refusal := cmp.Or(apierr.As(err), apierr.Unavailable.Errorf("gcesim: %v.", err))
		http.Error(w, refusal.Message, refusal.Status)
	}
}

type query struct {
	url.Values
	alt             string
	recursive, wait bool
	timeout         time.Duration
}

func parseQuery(r *http.Request) (*query, error) {
	values := r.URL.Query()
	isTrue := func(name string) bool { return strings.EqualFold(values.Get(name), "true") }
	q := &query{Values: values, alt: values.Get("alt"), recursive: isTrue("recursive"), wait: isTrue("wait_for_change"), timeout: math.MaxInt64}
	if q.alt != "" && q.alt != "json" && q.alt != "text" {
		return nil, apierr.BadRequest("alt must be json or text.")
	}
	if values.Has("timeout_sec") {
		seconds, err := strconv.ParseUint(values.Get("timeout_sec"), 10, 32)
		if err != nil {
			return nil, apierr.BadRequest("timeout_sec must be a whole number of seconds.")
		}
		q.timeout = time.Duration(seconds) * time.Second
	}
	return q, nil
}

func (s *Server) read(w http.ResponseWriter, r *http.Request) error {
	q, err := parseQuery(r)
	if err != nil {
		return err
	}
	if r.URL.Path == "/" { // the only path that needs no header, so it must show nothing more
		q.recursive, q.wait = false, false
	}
	found, etag, err := s.await(r.Context(), r.URL.Path, q)
	if err != nil {
		return err
	}
	if _, isDirectory := childrenOf(found); isDirectory && !strings.HasSuffix(r.URL.Path, "/") {
		directory := url.URL{Path: r.URL.Path + "/", RawQuery: r.URL.RawQuery}
		w.Header().Set("Location", directory.String())
		w.WriteHeader(http.StatusMovedPermanently)
		return nil
	}
	content, err := render(found, q)
	if err != nil {
		return err
	}
	if w.Header().Set("ETag", etag); content.isJSON {
		w.Header().Set("Content-Type", "application/json")
	}
	_, _ = w.Write(content.body) // fails only when the client has gone
	return nil
}

// await returns an entry: at once, or when it differs from the one that the caller last saw or else has now.
func (s *Server) await(ctx context.Context, path string, q *query) (found entry, etag string, err error) {
	seen, start, done := q.Get("last_etag"), time.Now(), false
	for !done && err == nil { // a reset or a restore ends a wait, and may have changed nothing
		err = s.Cloud.Wait(ctx, s.Instance.Project, q.timeout-time.Since(start), func(c *resource.Ctx) (_ bool, err error) {
			if found, err = s.lookUp(c, path); err != nil {
				return false, err
			}
			if _, isCredential := found.(credential); isCredential && q.wait {
				return false, apierr.BadRequest("A token cannot be waited for.")
			}
			etag = etagOf(found)
			seen = cmp.Or(seen, etag)
			done = !q.wait || etag != seen || time.Since(start) >= q.timeout
			return done, nil
		})
		err = cmp.Or(err, ctx.Err())
	}
	return found, etag, err
}

func (s *Server) lookUp(c *resource.Ctx, path string) (entry, error) {
	root, absent := s.root(c)
	found, err := find(names{"computeMetadata": names{"v1": root}}, path)
	if err != nil && absent != nil && strings.Contains(path, "/instance/") {
		err = apierr.Missing.Errorf("%v %v", err, absent)
	}
	return found, err
}

func etagOf(e entry) string {
	content, _ := json.Marshal(e) // nothing, for a credential
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

func (s *Server) write(w http.ResponseWriter, r *http.Request) error {
	body, err := rest.ReadBody(w, r)
	if err != nil {
		return err
	}
	var value *string
	if r.Method == http.MethodPut {
		value = new(string(body))
	}
	return s.Cloud.Do(s.Instance.Project, func(c *resource.Ctx) error {
		guest, err := s.guest(c)
		if err != nil {
			return err
		}
		return guest.SetAttribute(strings.TrimPrefix(r.URL.Path, attributesPath), value)
	})
}
