package resource

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/store"
)

// Standard is a set of the verbs that are written once for all kinds.
type Standard uint

// The standard verbs.
const (
	Read Standard = 1 << iota // get, list and aggregatedList
	Insert
	Delete
	Patch // patch and update
	SetLabels
	IAM // getIamPolicy, setIamPolicy and testIamPermissions
)

// HookFor is a kind's part in a verb. c.Target names the resource.
type HookFor[P any] func(c *Ctx, resource P) error

// KindFor declares a type of resource, for all of its scopes and versions. Every hook is optional.
//
// An insert runs Expand, Defaults, the schema's checks, the references, Check, Create, and then the Creation
// stages. A patch or an update runs the same up to Check, on the changed resource, and then Changed.
// A delete runs CheckDelete, the Deletion stages, and Release.
type KindFor[P any] struct {
	// Collection is the kind's segment in URLs, and Noun its name in messages.
	Collection, Noun string
	// Resources are the kind's names in the discovery document, one for each scope. The default is Collection.
	Resources []string
	// Parent is the collection in whose resources these live, if they do.
	Parent   string
	Standard Standard
	Level    Level // the default is Simulated
	// Simulates lists the verbs that have behaviour, in a kind that is otherwise Stored.
	Simulates []string
	// Catalog supplies resources that are built in rather than stored.
	Catalog *CatalogFor[P]

	Refs []Ref
	// Shared lets other projects refer to these resources.
	Shared bool
	// Exclusive makes a resource unusable during any operation on it, not only its creation and deletion.
	Exclusive bool
	// Terms files a resource under whatever it holds, such as IP addresses.
	Terms func(*Ctx, P) []store.Term

	// Quota is a metric of which each resource uses one. Usage reports anything else that it uses.
	Quota string
	Usage func(c *Ctx, resource P, use func(metric string, amount int64))
	// Ready keeps others from using a resource that no operation of its own is working on.
	Ready func(P) bool

	// Expand completes the request of the insert method, from its parameters or from a template.
	Expand HookFor[P]
	// Defaults fills in absent fields that depend on nothing else.
	Defaults func(P)
	// Check refuses a new or changed resource, and may complete it. It changes no other resource.
	Check HookFor[P]
	// Create does what only a new resource needs, such as taking addresses or making other resources.
	Create HookFor[P]
	// Mutable lists the fields that patch and update may change. The default is all but the name.
	Mutable []string
	// Immutable is the other way to say so: it lists the fields that they may not.
	Immutable []string
	// Patched sees the result of a patch before Defaults does, and can tell what the patch changed.
	Patched func(c *Ctx, before, after P)
	// BlindPatch lets a patch leave out the fingerprint. An update must still have it.
	BlindPatch bool
	// Changed follows a patch or an update, and may still refuse it.
	Changed func(c *Ctx, before, after P) error
	// CheckDelete refuses a deletion for reasons other than references.
	CheckDelete HookFor[P]
	// Owns picks out the users of a resource that are deleted with it, and so do not protect it.
	Owns func(c *Ctx, resource P, user Name) bool
	// InUseFailsOperation makes the deletion of a used resource fail in its operation, not in the call.
	InUseFailsOperation bool
	// Release undoes what the resource did to others, as it is removed.
	Release HookFor[P]

	// UsersChanged brings up to date what a resource shows of its users, after one has come or gone.
	UsersChanged func(*Ctx, P)

	// Watch follows the work on c.Target, which may have removed it. It should only set timers and keep notes.
	Watch func(*Ctx, Progress)

	// Show returns what the API serves, for a kind that is stored in another form. The console then lists it.
	Show func(*Ctx, P) any

	// Import is what the kind needs, beyond an insert, in order to be loaded from a file.
	Import ImportFor[P]

	// Takes is the duration of an insert, a change or a deletion, unless stages say otherwise.
	Takes              time.Duration
	Creation, Deletion []StageFor[P]
	// A verb's operationType is OperationPrefix and the verb's name, unless OperationTypes says otherwise.
	// Either may be ByMethod.
	OperationPrefix string
	OperationTypes  map[string]string

	registry *Registry
	refPaths func() []api.Path // of each of Refs
	surface  []api.Methods     // of each of Resources
	// scopes is where the kind exists: "zones", "regions", Global, or "". Bare names mean the first.
	scopes []string
}

// ByMethod gives an operation the id of its method as its type, as Google's newer methods do.
const ByMethod = "*"

// Progress is how far an operation, or work that has none, has come.
type Progress struct {
	Done bool
	// Ticket is what was given to [Kind.Begin].
	Ticket string
	// Unreported is the failure of work that has no operation to show it.
	Unreported *apierr.Error
}

// Failure returns Unreported as an error.
func (p Progress) Failure() error {
	if p.Unreported == nil {
		return nil
	}
	return p.Unreported
}

// CatalogFor is the built-in resources of a kind.
type CatalogFor[P any] struct {
	// Covers limits the catalogue to some projects. The others store resources of their own.
	Covers func(project string) bool
	// Names returns the names in a scope, sorted. Build returns nil for a resource that does not exist.
	Names func(c *Ctx, collection Name) []string
	Build func(c *Ctx, name Name) P
}

// anyKind is what one kind needs of another, whose type it does not know.
type anyKind interface {
	shownKind
	Locate(c *Ctx, name Name) (Name, error)
	resolve(c *Ctx, reference *string, where func() string, rule Ref) (Name, error)
	id(c *Ctx, name Name) (id uint64, exists bool)
	checkUnused(c *Ctx, name, goingToo Name) error
	Remove(c *Ctx, name Name) error
}

// Declare registers a kind and serves its standard verbs.
func Declare[P any](r *Registry, declaration KindFor[P]) *KindFor[P] {
	k := &declaration
	k.registry, k.Level, k.Takes = r, cmp.Or(k.Level, Simulated), cmp.Or(k.Takes, 2*time.Second)
	if k.Resources == nil {
		k.Resources = []string{k.Collection}
	}
	for _, name := range k.Resources {
		k.surface = append(k.surface, gce.Methods.Under("compute."+name+"."))
	}
	r.kinds[k.Collection], k.refPaths = k, sync.OnceValue(k.readRefPaths)
	if k.UsersChanged != nil {
		r.followers[k.Collection] = func(c *Ctx, name Name) {
			k.UpdateIfPresent(c, name, func(resource P) { k.UsersChanged(c.At(name), resource) })
		}
	}
	for _, get := range k.methods("get") {
		scope, _, _ := strings.Cut(strings.TrimPrefix(get.Path, "projects/{project}/"), "/")
		if scope == k.Collection {
			scope = ""
		}
		k.scopes = append(k.scopes, scope)
	}

	if k.Standard&Read != 0 {
		k.serve("get", k.get)
		k.serve("list", k.list)
		k.serve("aggregatedList", k.aggregatedList)
	}
	if k.Standard&Insert != 0 {
		k.defineInsert()
		k.DefinePort()
	}
	if k.Standard&Delete != 0 {
		k.defineDelete()
	}
	if k.Standard&Patch != 0 {
		k.definePatch()
	}
	if k.Standard&SetLabels != 0 {
		k.DefineSetLabels(0)
	}
	if k.Standard&IAM != 0 {
		k.defineIAM()
	}
	return k
}

// methods returns a verb's method in each scope that has it.
func (k *KindFor[P]) methods(verb string) (found []*api.Method) {
	for _, methods := range k.surface {
		if method := methods.WithVerb(verb); method != nil {
			found = append(found, method)
		}
	}
	return found
}

func (k *KindFor[P]) mustHave(verb string) {
	if len(k.methods(verb)) == 0 {
		panic(fmt.Sprintf("%s have no verb %s", k.Resources, verb))
	}
}

func (k *KindFor[P]) serve(verb string, serve func(*Ctx, *Call) ([]byte, error)) {
	if k.Parent != "" {
		serve = k.inParent(serve)
	}
	level := k.Level
	if slices.Contains(k.Simulates, verb) {
		level = Simulated
	}
	for _, method := range k.methods(verb) {
		k.registry.handlers[method.ID] = &handler{level: level, collection: k.Collection, locate: (*Call).targetIn, serve: serve}
	}
}

// inParent moves a call's target into the parent that its path names, which must exist.
func (k *KindFor[P]) inParent(serve func(*Ctx, *Call) ([]byte, error)) func(*Ctx, *Call) ([]byte, error) {
	return func(c *Ctx, call *Call) ([]byte, error) {
		parent, err := k.registry.kinds[k.Parent].Locate(c, c.Target.Sibling(k.Parent, call.Var(nameVariable(call.Method, k.Parent))))
		if err != nil {
			return nil, err
		}
		c.Target = parent.Child(k.Collection, c.Target.Name)
		return serve(c, call)
	}
}

// KindOf returns a kind that another package declares.
func KindOf[T any](c *Ctx, collection string) *Kind[T] {
	return c.cloud.kinds[collection].(*Kind[T])
}

// Follow returns the resource at a link that the server wrote. It returns nil if the link leads to another
// kind or to nothing. The result is shared, as by [Kind.Get].
func Follow[T any](c *Ctx, link string) *T {
	name := NameOf(link)
	if kind, ok := c.cloud.kinds[name.Collection].(*Kind[T]); ok && name.Name != "" {
		return kind.Get(c, name)
	}
	return nil
}

// InTurn joins hooks into one, which stops at the first that fails.
func InTurn[P any](hooks ...HookFor[P]) HookFor[P] {
	return func(c *Ctx, resource P) error {
		for _, hook := range hooks {
			if err := hook(c, resource); err != nil {
				return err
			}
		}
		return nil
	}
}

func (h HookFor[P]) run(c *Ctx, resource P) error {
	if h == nil {
		return nil
	}
	return h(c, resource)
}
