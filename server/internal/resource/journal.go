package resource

import (
	"cmp"
	"errors"
	"iter"
	"math"
	"net/http"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/sim"
)

const (
	journalSize = 10_000
	// longestPart is more than any real name, and bounds what a call can make the journal hold.
	longestPart = 256
)

// describe works out what a call is about, for faults and for the journal.
func (cloud *Cloud) describe(call *Call) {
	var target strings.Builder
	target.Grow(len(call.Method.Path) + 64)
	s := &call.subject
	*s, call.fault = sim.Subject{Method: call.Method.ID, Location: Global}, ""
	write := func(before, value string) string {
		target.WriteString(before)
		target.WriteString(value[:min(len(value), longestPart)])
		return target.String()[target.Len()-min(len(value), longestPart):]
	}
	rest := call.Method.Path
	for _, value := range call.VarValues {
		var before string
		before, rest, _ = strings.Cut(rest, "{")
		_, rest, _ = strings.Cut(rest, "}")
		switch before {
		case "projects/":
			if id, err := cloud.projectID(value); err == nil {
				value = id
			}
			s.Project = write(before, value)
		case "/zones/", "/regions/", "/locations/":
			s.Location = write(before, value)
		default:
			s.Resource = write(before, value)
		}
	}
	switch {
	case isNamedInRequest(call.Method):
		s.Resource = write(strings.TrimSuffix(rest, ":enroll")+"/", requestedName(call))
	case s.Resource == "" || call.Method.Verb() == "list":
		write(rest, "")
	}
	call.target = target.String()
}

// NamesResource reports whether the calls of a method have a resource, which a fault could match.
func NamesResource(method *api.Method) bool {
	variables := strings.Count(method.Path, "{")
	for _, scope := range []string{"projects/{", "/zones/{", "/regions/{", "/locations/{"} {
		variables -= strings.Count(method.Path, scope)
	}
	return variables > 0 || isNamedInRequest(method)
}

// isNamedInRequest reports whether a method's path ends at a collection, though it is about one resource.
func isNamedInRequest(method *api.Method) bool {
	verb := method.Verb()
	return verb == "insert" || verb == "create" || verb == "enroll" || method.HTTP != http.MethodGet && strings.HasSuffix(method.Path, "/autoscalers")
}

func requestedName(call *Call) string {
	for _, param := range call.Method.Params {
		isName := param.Name == "autoscaler" || strings.HasSuffix(param.Name, "PoolId") || strings.HasSuffix(param.Name, "ClusterId")
		if isName && call.Query.Has(param.Name) {
			return call.Query.Get(param.Name)
		}
	}
	for _, path := range []string{"name", "cluster.name", "nodePool.name", "node_pool.name", "*PoolId", "*ClusterId"} {
		if name := gjson.GetBytes(call.Body, path).Str; name != "" {
			return name
		}
	}
	return ""
}

// Journal is the latest calls, in the order that they ended. It is not part of the state.
type Journal struct {
	mu      sync.Mutex
	entries []Entry // a ring, once it is full
	oldest  int
	dropped int
	// revision counts the calls, and whatever else has changed the journal.
	revision          int
	answered, refused transcripts
}

// Entry is one call in the journal.
type Entry struct {
	control.Request
	// Serial is never given to another call.
	Serial                      int
	Start                       time.Time
	Project, Location, Resource string
	// Operation is the name of the one that it started, and Message the start of its refusal.
	Operation, Message string
}

func (j *Journal) record(call *Call, answer []byte, err error, start time.Time) {
	s := &call.subject
	e := Entry{
		Request: control.Request{Method: s.Method, Target: call.target, Status: http.StatusOK, Duration: control.Duration(time.Since(start)), Fault: call.fault},
		Start:   start, Project: s.Project, Location: s.Location, Resource: s.Resource,
	}
	var refusal *apierr.Error
	kept := &j.answered
	switch {
	case errors.Is(err, ErrLost):
		e.Status, kept = 0, &j.refused
	case err != nil:
		refusal, kept = cmp.Or(apierr.As(err), apierr.Internal()), &j.refused
		e.Status, e.Message = refusal.Status, clip(refusal.Message, longestPart)
	case StartsOperation(call.Method):
		name := gjson.GetBytes(answer, "name").Str
		e.Operation = name[strings.LastIndexByte(name, '/')+1:]
	}
	transcript := transcribe(call, answer, refusal)

	j.mu.Lock()
	defer j.mu.Unlock()
	j.revision++
	e.Serial, transcript.serial = j.revision, j.revision
	kept.add(transcript)
	if len(j.entries) < journalSize {
		j.entries = append(j.entries, e)
		return
	}
	j.entries[j.oldest], j.oldest, j.dropped = e, (j.oldest+1)%journalSize, j.dropped+1
}

func (j *Journal) inOrder() []Entry { return slices.Concat(j.entries[j.oldest:], j.entries[:j.oldest]) }

// Read returns the calls that match a fault's patterns, and have a status if one is given.
func (j *Journal) Read(patterns *control.Fault, status *int) control.Journal {
	j.mu.Lock()
	entries, found := j.inOrder(), control.Journal{Requests: []control.Request{}, Dropped: j.dropped}
	j.mu.Unlock()
	for _, e := range entries {
		subject := sim.Subject{Method: e.Method, Project: e.Project, Location: e.Location, Resource: e.Resource}
		if subject.Matches(patterns) && (status == nil || *status == e.Status) {
			found.Requests = append(found.Requests, e.Request)
		}
	}
	return found
}

// Latest yields the calls, newest first. It takes them a few at a time, so that a slow reader holds up no call.
func (j *Journal) Latest() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for batch := j.before(math.MaxInt); len(batch) > 0; batch = j.before(batch[len(batch)-1].Serial) {
			for i := range batch {
				if !yield(&batch[i]) {
					return
				}
			}
		}
	}
}

// before returns some of the calls that came before one, newest first.
func (j *Journal) before(serial int) []Entry {
	batch := make([]Entry, 0, 128)
	j.mu.Lock()
	defer j.mu.Unlock()
	at := func(i int) *Entry { return &j.entries[(j.oldest+i)%len(j.entries)] }
	for i := sort.Search(len(j.entries), func(i int) bool { return at(i).Serial >= serial }); i > 0 && len(batch) < cap(batch); i-- {
		batch = append(batch, *at(i - 1))
	}
	return batch
}

// Transcript returns what was said in a call, or nil if that is no longer kept.
func (j *Journal) Transcript(e *Entry) *Transcript {
	j.mu.Lock()
	defer j.mu.Unlock()
	return cmp.Or(j.answered.find(e.Serial), j.refused.find(e.Serial))
}

// Revision returns a number that changes whenever the journal does.
func (j *Journal) Revision() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.revision
}

// Clear empties the journal.
func (j *Journal) Clear() {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries, j.oldest, j.dropped, j.answered, j.refused = nil, 0, 0, transcripts{}, transcripts{}
	j.revision++
}

func (j *Journal) forget(project string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries, j.oldest = slices.DeleteFunc(j.inOrder(), func(e Entry) bool { return e.Project == project }), 0
	j.revision++
}
