package resource

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// A load needs no graph of dependencies. It tries each item under the rules of an insert, and when those miss a
// resource, it undoes the attempt, makes that resource from the files or as a stand-in, and tries again.

// Item is a resource on its way in from a file. A load never changes it.
type Item struct {
	Name Name
	// Message is of the type that the collection's [Port] has.
	Message any
	Parts   Parts
	// Query is the parameters of its insert, and what a manifest asks for afterwards.
	Query url.Values
	// Exported means that it describes a resource as Google once returned it, rather than asking for one.
	Exported bool

	isStandIn bool
}

// Parts is what belongs to a resource and takes other calls to read. An export has it beside the resource's fields.
type Parts struct {
	IamPolicy          *gce.Policy              `api:"iamPolicy"`
	ManagedInstances   []*gce.ManagedInstance   `api:"managedInstances"`
	PerInstanceConfigs []*gce.PerInstanceConfig `api:"perInstanceConfigs"`
	// Members is the VMs of an unmanaged group.
	Members          []string               `api:"members"`
	NetworkEndpoints []*gce.NetworkEndpoint `api:"networkEndpoints"`
	RoutePolicies    []*gce.RoutePolicy     `api:"routePolicies"`
	NamedSets        []*gce.NamedSet        `api:"namedSets"`
	// ServiceProjects is those that are attached to a Shared VPC host.
	ServiceProjects []string `api:"serviceProjects"`
	// Complete marks a project of which the export leaves nothing out, or a group that has no other members.
	Complete bool `api:"complete"`
}

// Port is how the resources of a collection are loaded and exported. In each hook, c.Target names the resource.
type Port struct {
	Collection string
	// Message is a nil pointer to the API's type. Proto means that the API is defined in protobuf.
	Message any
	Proto   bool
	// Take makes a resource, or replaces a provisional one. If it fails, it is undone and may be called again.
	Take   func(*Ctx, *Item) error
	Export func(*Ctx, *Parts) any

	// The rest are optional. Provisional reports whether a resource is one that Google makes unasked.
	Provisional func(*Ctx) bool
	// StandIn returns a message for a resource that an export refers to and leaves out, or nil.
	StandIn func(c *Ctx, user *Item) any
	// AfterAll follows the collection's turn in the load. Conclude follows the whole load, for each item that was taken.
	AfterAll func(*Ctx) error
	Conclude func(*Ctx, *Item) error
}

// AddPort lets a collection be loaded and exported.
func (r *Registry) AddPort(port Port) { r.ports = append(r.ports, &port) }

// Ports returns them all, in the order of loading.
func (r *Registry) Ports() []*Port {
	rank := func(p *Port) uint { return uint(slices.Index(r.LoadOrder, p.Collection)) } // -1 comes last
	return slices.SortedStableFunc(slices.Values(r.ports), func(a, b *Port) int { return cmp.Compare(rank(a), rank(b)) })
}

// Outcome is what a load did about one resource.
type Outcome struct {
	Name Name
	What string
}

// What a load may do about a resource.
const (
	Loaded     = "loaded"
	FilledIn   = "filled in"
	Left       = "left as they were, since they exist"
	Implied    = "passed over, since they follow from what is left out"
	Renumbered = "given new ids, since others have theirs"
)

// LoadError is the reason that an item cannot be loaded. Missing is the resource that it lacks, if it lacks one.
type LoadError struct {
	Item    *Item
	Missing Name
	Err     error
}

func (e *LoadError) Error() string { return e.Err.Error() }

type load struct {
	ports    map[string]*Port
	items    map[string][]*Item // by collection
	pending  map[Name]*Item
	ids      map[uint64]bool // that the items have
	active   []*Item         // each is waiting for the next
	taken    []*Item
	missed   Name
	outcomes []Outcome
	progress func(done int)
	total    int
	memos    map[any]any
}

// Load makes the resources of some items, whose names differ, and finishes the work that this starts.
// If it fails, so must the transaction.
func (c *Ctx) Load(items []*Item, progress func(done int)) ([]Outcome, error) {
	l := &load{
		ports: map[string]*Port{}, items: map[string][]*Item{}, pending: map[Name]*Item{}, ids: map[uint64]bool{}, memos: map[any]any{},
		progress: progress, total: len(items),
	}
	for _, item := range byAge(items) {
		l.pending[item.Name], l.items[item.Name.Collection] = item, append(l.items[item.Name.Collection], item)
		if id := api.FieldOf[api.Opt[uint64]](item.Message, "id"); id != nil && id.Set {
			l.ids[id.Value] = true
		}
	}
	if len(l.ids) > 0 {
		hasLoadedIDs.Set(c, true)
	}
	ports := c.cloud.Ports()
	for _, port := range ports {
		l.ports[port.Collection] = port
	}
	c = &Ctx{Tx: c.Hurried(), cloud: c.cloud}
	c.cloud.load = l
	defer func() { c.cloud.load = nil }()

	for _, port := range ports {
		for _, item := range l.items[port.Collection] {
			if l.pending[item.Name] == nil {
				continue
			}
			if err := l.take(c, item); err != nil {
				return nil, err
			}
		}
		if port.AfterAll != nil {
			if err := port.AfterAll(c); err != nil {
				return nil, err
			}
		}
	}
	for i := 0; i < len(l.taken); i++ { //nolint:intrange // a stand-in may be added meanwhile
		if item, conclude := l.taken[i], l.ports[l.taken[i].Name.Collection].Conclude; conclude != nil {
			if err := l.attempt(c, item, conclude); err != nil {
				return nil, err
			}
		}
	}
	err := l.discardUnlisted(c, ports)
	c.Finish()
	return l.outcomes, err
}

// byAge sorts items so that the store's serials, which stand for age, agree with their times. Those without one come last.
func byAge(items []*Item) []*Item {
	ages := make(map[*Item]int64, len(items))
	for _, item := range items {
		ages[item] = math.MaxInt64
		if stamp := api.FieldOf[string](item.Message, "creationTimestamp"); stamp != nil {
			if created, err := time.Parse(time.RFC3339, *stamp); err == nil {
				ages[item] = created.UnixMilli()
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b *Item) int { return cmp.Compare(ages[a], ages[b]) })
}

func (l *load) take(c *Ctx, item *Item) error {
	defer func() { l.progress(l.total - len(l.pending)) }()
	delete(l.pending, item.Name)
	if _, err := c.Project(item.Name.Project); err != nil {
		return &LoadError{Item: item, Err: err}
	}
	port := l.ports[item.Name.Collection]
	if _, exists := c.cloud.kinds[item.Name.Collection].id(c, item.Name); exists && (port.Provisional == nil || !port.Provisional(c.At(item.Name))) {
		l.note(item.Name, Left)
		return nil
	}
	if err := l.attempt(c, item, port.Take); err != nil {
		return err
	}
	switch l.taken = append(l.taken, item); {
	case !c.Exists(item.Name):
		l.note(item.Name, Implied)
	case item.isStandIn:
		l.note(item.Name, FilledIn)
	default:
		l.note(item.Name, Loaded)
	}
	return nil
}

// attempt runs a hook until it has all that it misses.
func (l *load) attempt(c *Ctx, item *Item, hook func(*Ctx, *Item) error) error {
	l.active = append(l.active, item)
	defer func() { l.active = l.active[:len(l.active)-1] }()
	for supplied := map[Name]bool{}; ; {
		at, taken, outcomes := c.At(item.Name), len(l.taken), len(l.outcomes)
		at.Query, l.missed = item.Query, Name{}
		err := c.Try(func() error {
			defer c.Finish()
			return hook(at, item)
		})
		if err == nil {
			return nil
		}
		missed := l.missed
		if _, isFinal := errors.AsType[*LoadError](err); isFinal { // that of something which the hook filled in
			return err
		}
		for _, undone := range l.taken[taken:] {
			if !undone.isStandIn {
				l.pending[undone.Name] = undone
			}
		}
		l.taken, l.outcomes = l.taken[:taken], l.outcomes[:outcomes]
		if supplied[missed] || missed.Project == "" {
			return &LoadError{Item: item, Err: err}
		}
		supplied[missed] = true
		if err := l.supply(c, item, missed, err); err != nil {
			return err
		}
	}
}

// supply makes a resource for want of which an item has failed.
func (l *load) supply(c *Ctx, user *Item, missed Name, cause error) error {
	if start := slices.IndexFunc(l.active, func(item *Item) bool { return item.Name == missed }); start >= 0 {
		var chain []string
		for _, item := range append(slices.Clone(l.active[start:]), l.active[start]) {
			chain = append(chain, item.Name.Collection+"/"+item.Name.Name)
		}
		return &LoadError{user, missed, fmt.Errorf("these refer to each other in a cycle: %s", strings.Join(chain, " → "))}
	}
	if item := l.pending[missed]; item != nil {
		return l.take(c, item)
	}
	if port := l.ports[missed.Collection]; user.Exported && port != nil && port.StandIn != nil {
		if message := port.StandIn(c.At(missed), user); message != nil {
			if name := *api.FieldOf[string](message, "name"); name != "" { // what was missed is a family
				missed.Name = name
			}
			return c.FillIn(missed, message, user)
		}
	}
	return &LoadError{user, missed, cause}
}

// FillIn loads a stand-in for a resource that an exported one needs, and that is left out.
func (c *Ctx) FillIn(name Name, message any, user *Item) error {
	standIn := &Item{Name: name, Message: message, Exported: true, isStandIn: true}
	err := c.cloud.load.take(c, standIn)
	if failure, _ := errors.AsType[*LoadError](err); failure != nil && failure.Item == standIn {
		return &LoadError{user, name, fmt.Errorf("%s is left out, and cannot be filled in: %w", name, failure.Err)}
	}
	return err
}

func (l *load) note(name Name, what string) { l.outcomes = append(l.outcomes, Outcome{name, what}) }

// Note adds to the summary of the running load what it has done about c.Target.
func (c *Ctx) Note(what string) { c.cloud.load.note(c.Target, what) }

// InLoad reports whether a load is running, and so whether values may be given that Google would assign.
func (c *Ctx) InLoad() bool { return c.cloud.load != nil }

// Active returns the item that is being loaded.
func (c *Ctx) Active() *Item { return c.cloud.load.active[len(c.cloud.load.active)-1] }

// Restoring reports whether an exported resource is being loaded. It has no secrets, and what it once needed may be left out.
func (c *Ctx) Restoring() bool {
	return c.InLoad() && len(c.cloud.load.active) > 0 && c.Active().Exported
}

// IsLeftOut reports whether an export speaks of a resource that neither exists nor is still to be loaded.
func (c *Ctx) IsLeftOut(name Name) bool {
	return c.Restoring() && !c.Exists(name) && c.cloud.load.pending[name] == nil
}

// Waiting returns the nearest resource of a type whose loading waits for that of c.Target, or nil.
func Waiting[P any](c *Ctx) P {
	for _, item := range slices.Backward(c.cloud.load.active) {
		if message, ok := item.Message.(P); ok {
			return message
		}
	}
	return none[P]()
}

// LoadMemo returns a place for what a kind works out once in a load.
func LoadMemo[M any](c *Ctx) *M {
	memos := c.cloud.load.memos
	if memos[(*M)(nil)] == nil {
		memos[(*M)(nil)] = new(M)
	}
	return memos[(*M)(nil)].(*M)
}

// Miss returns the error for a resource that does not exist. A load may then supply it.
func (c *Ctx) Miss(name Name) error {
	if l := c.cloud.load; l != nil {
		l.missed = name
	}
	return apierr.NotFound(name)
}

// Await fails an item's attempt until another resource has been loaded, if the load has that one.
func (c *Ctx) Await(name Name) error {
	if l := c.cloud.load; l != nil && l.pending[name] != nil {
		return c.Miss(name)
	}
	return nil
}

// ItemsOf yields the items of a collection in the running load, if there is one, with their messages.
func ItemsOf[T any](c *Ctx, collection string) iter.Seq2[*Item, *T] {
	return func(yield func(*Item, *T) bool) {
		if c.cloud.load == nil {
			return
		}
		for _, item := range c.cloud.load.items[collection] {
			if !yield(item, item.Message.(*T)) {
				return
			}
		}
	}
}

// discardUnlisted removes from each complete project what has been filled in or is provisional, unless it is in use.
func (l *load) discardUnlisted(c *Ctx, ports []*Port) error {
	listed, filledIn := map[Name]bool{}, map[Name]bool{}
	for _, outcome := range l.outcomes {
		listed[outcome.Name], filledIn[outcome.Name] = outcome.What != FilledIn, outcome.What == FilledIn
	}
	for _, project := range l.items[""] {
		for _, port := range slices.Backward(ports) {
			if !project.Parts.Complete || port.Collection == "" {
				continue
			}
			for _, n := range c.inProject(project.Name.Project, port.Collection) {
				if listed[n] || !filledIn[n] && (!c.Exists(n) || port.Provisional == nil || !port.Provisional(c.At(n))) {
					continue
				}
				if err := c.Discard(n); err != nil {
					return err
				}
			}
		}
	}
	l.outcomes = slices.DeleteFunc(l.outcomes, func(o Outcome) bool { return o.What == FilledIn && !c.Exists(o.Name) })
	return nil
}
