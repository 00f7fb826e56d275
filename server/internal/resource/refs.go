package resource

import (
	"iter"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/store"
)

// Ref declares a field that refers to other resources. The standard verbs check that they exist and are
// ready, rewrite the field as full links, and refuse to delete them while the field stands.
type Ref struct {
	// Field is a dotted path, which may lead through lists: "disks.source".
	Field string
	// To is the collection referred to.
	To string
	// Or lists other collections that the field may refer to. A bare name means To.
	Or []string
	// Weak references do not protect their targets, and may come to dangle.
	Weak bool
	// Invalid makes a missing target an invalid value (400) rather than a missing resource (404).
	Invalid bool
	// NeedsURL refuses a bare name.
	NeedsURL bool
	// SameProject refuses a target in another project, even if its kind is Shared.
	SameProject bool
	// SameScope refuses a target in another zone or region, a global one for a regional user, and the reverse.
	SameScope bool
	// Required refuses a resource that leaves the field out.
	Required bool
	// Except picks out values that are no concern of this rule, such as the names of other products' resources.
	Except func(reference string) bool
	// Only returns why a target will not do, or "". See [Where].
	Only func(c *Ctx, link string) (reason string)
}

// Where is a [Ref.Only] that accepts the targets of one type that pass a test, and those of any other type.
func Where[T any](suits func(*T) bool, reason string) func(*Ctx, string) string {
	return func(c *Ctx, link string) string {
		if target := Follow[T](c, link); target != nil && !suits(target) {
			return reason
		}
		return ""
	}
}

// references appends the values of the field that the rule is concerned with.
func (ref *Ref) references(found []api.Found, path api.Path, resource any) []api.Found {
	start := len(found)
	if found = path.Strings(found, resource); ref.Except == nil {
		return found
	}
	return found[:start+len(slices.DeleteFunc(found[start:], func(f api.Found) bool { return ref.Except(*f.Value) }))]
}

// inScopeOf reports whether a target is in its user's scope. A zone is in its region.
func inScopeOf(target, user Name) bool {
	return target.Region() == user.Region() && (target.Zone() == "" || user.Zone() == "" || target.Zone() == user.Zone())
}

func (ref *Ref) collectionOf(reference string) string {
	for _, other := range ref.Or {
		if strings.Contains(reference, "/"+other+"/") {
			return other
		}
	}
	return ref.To
}

func (k *KindFor[P]) readRefPaths() (paths []api.Path) {
	for _, ref := range k.Refs {
		paths = append(paths, api.PathOf(api.TypeOf(none[P]()), ref.Field))
	}
	return paths
}

// ResolveRefs resolves all the references in a resource, as an insert does.
func (k *KindFor[P]) ResolveRefs(c *Ctx, resource P) error {
	return k.resolveRefs(c, resource, none[P](), false)
}

// resolveRefs resolves the references in a resource. Those that it already had are left alone.
// If it is restored, what its weak ones refer to may be long gone.
func (k *KindFor[P]) resolveRefs(c *Ctx, resource, before P, restored bool) error {
	for i, ref := range k.Refs {
		path := k.refPaths()[i]
		var had []api.Found
		if !isNil(before) {
			had = path.Strings(nil, before)
		}
		if ref.Required && len(path.Strings(nil, resource)) == 0 {
			return apierr.Required("resource." + ref.Field)
		}
		for _, found := range ref.references(nil, path, resource) {
			if slices.ContainsFunc(had, func(old api.Found) bool { return *old.Value == *found.Value }) {
				continue
			}
			if restored && ref.Weak {
				if n, ok := ParseName(*found.Value, c.Target.Project); ok && n.Collection != "" {
					*found.Value = n.Link()
					continue
				}
			}
			where := func() string { return "resource." + path.Where(found) }
			collection := ref.collectionOf(*found.Value)
			target := c.cloud.kinds[collection]
			if target == nil {
				return apierr.Unimplemented(collection + ", which " + where() + " refers to")
			}
			if _, err := target.resolve(c, found.Value, where, ref); err != nil {
				return err
			}
		}
	}
	return nil
}

func (k *KindFor[P]) appendUses(terms []store.Term, resource P) []store.Term {
	links := make([]api.Found, 0, 8)
	for i, path := range k.refPaths() {
		if !k.Refs[i].Weak {
			links = k.Refs[i].references(links, path, resource)
		}
	}
	for _, link := range links {
		terms = append(terms, Uses(*link.Value))
	}
	return terms
}

// Uses is the term by which a resource protects another from deletion.
func Uses(link string) store.Term {
	return store.Term{Index: usesIndex, Value: strings.TrimPrefix(link, api.V1Root)}
}

// tellUsed runs the UsersChanged of what is used according to some terms, and not according to others.
func (c *Ctx) tellUsed(terms, others []store.Term) {
	for _, term := range terms {
		if term.Index != usesIndex {
			continue
		}
		within := term.Value[:max(0, strings.LastIndexByte(term.Value, '/'))]
		if follow := c.cloud.followers[within[strings.LastIndexByte(within, '/')+1:]]; follow != nil && !slices.Contains(others, term) {
			follow(c, NameOf(api.V1Root+term.Value))
		}
	}
}

// Recount runs a resource's UsersChanged, for a change among the users of its users.
func (c *Ctx) Recount(name Name) { c.cloud.followers[name.Collection](c, name) }

// Resolve treats one reference as a declared one is treated, and returns its target.
// The rule needs no Field or To.
func (k *KindFor[P]) Resolve(c *Ctx, field string, reference *string, rule Ref) (P, error) {
	name, err := k.resolve(c, reference, func() string { return field }, rule)
	if err != nil {
		return none[P](), err
	}
	return k.Get(c, name), nil
}

func (k *KindFor[P]) resolve(c *Ctx, reference *string, where func() string, rule Ref) (Name, error) {
	name, err := k.parse(c, *reference, where, rule)
	if err != nil {
		return name, err
	}
	if rule.SameScope && !inScopeOf(name, c.Target) {
		return name, apierr.Invalid(where(), *reference, "The referenced %s resource must be in the same scope as the resource that uses it.", k.Noun)
	}
	if name, err = k.Locate(c, name); err != nil {
		if rule.Invalid {
			return name, apierr.Invalid(where(), *reference, "The referenced %s resource cannot be found.", k.Noun)
		}
		return name, err
	}
	if rule.Only != nil {
		if reason := rule.Only(c, name.Link()); reason != "" {
			return name, apierr.Invalid(where(), *reference, "%s", reason)
		}
	}
	name.relink(reference)
	return name, k.CheckReady(c, name)
}

// Parse reads a reference to this kind, without looking for its target. Short forms are relative to c.Target.
func (k *KindFor[P]) Parse(c *Ctx, field, reference string, rule Ref) (Name, error) {
	return k.parse(c, reference, func() string { return field }, rule)
}

func (k *KindFor[P]) parse(c *Ctx, reference string, where func() string, rule Ref) (Name, error) {
	name, ok := ParseName(reference, c.Target.Project)
	if bare := name.Collection == "" && name.Name != ""; bare && !rule.NeedsURL {
		name.Collection, name.Scope = k.Collection, k.scopeNear(c.Target)
	}
	switch {
	case !ok || name.Collection == "":
		return name, apierr.Invalid(where(), reference, "The URL is malformed.")
	case name.Collection != k.Collection:
		return name, apierr.Invalid(where(), reference, "Unexpected resource collection '%s'.", name.Collection)
	case name.Project == c.Target.Project || k.Shared && k.builtIn(name.Project):
		return name, nil
	case k.Catalog != nil && k.Catalog.Covers == nil: // the same in every project
		name.Project = c.Target.Project
		return name, nil
	}
	project, err := c.Project(name.Project)
	switch name.Project = project; {
	case apierr.As(err) != nil && apierr.As(err).Violation != nil:
		return name, apierr.Invalid(where(), reference, "The URL is malformed.")
	case err == nil && project != c.Target.Project && (!k.Shared || rule.SameProject):
		return name, apierr.Invalid(where(), reference, "Cross-project references for this resource type are not allowed.")
	}
	return name, err
}

// scopeNear returns the scope in which a resource would look for a bare name of this kind.
func (k *KindFor[P]) scopeNear(user Name) string {
	for _, scope := range k.scopes {
		switch {
		case scope == "zones" && user.Zone() != "":
			return user.Scope
		case scope == "regions" && user.Region() != "":
			return "regions/" + user.Region()
		case scope == Global:
			return Global
		}
	}
	return ""
}

// CheckReady refuses the use of a resource that is still being created, or is being deleted.
func (k *KindFor[P]) CheckReady(c *Ctx, name Name) error {
	if k.builtIn(name.Project) {
		return nil
	}
	if verb, busy := c.cloud.operations.running(c, name); busy && (k.Exclusive || verb == "insert" || verb == "delete") {
		return apierr.NotReady(name)
	}
	if k.Ready != nil && !k.Ready(k.Get(c, name)) {
		return apierr.NotReady(name)
	}
	return nil
}

// Users yields the resources whose references protect the named one. Given collections, it passes over the rest unseen.
func (c *Ctx) Users(name Name, collections ...string) iter.Seq[Name] {
	return func(yield func(Name) bool) {
		term := Uses(name.String())
		for from, more := "", true; more; {
			more = false
			for key := range c.FindFrom(term, from) {
				user := NameOfKey(key)
				if collections != nil && !slices.Contains(collections, user.Collection) {
					from, more = user.Project+"/"+user.Collection+"/\xff", true // after the collection's last key
					break
				}
				if !yield(user) {
					return
				}
			}
		}
	}
}

// UsersIn returns the links of a resource's users in some collections.
func (c *Ctx) UsersIn(name Name, collections ...string) (links []string) {
	for user := range c.Users(name, collections...) {
		links = append(links, user.Link())
	}
	return links
}

// Links returns the links to one collection in a resource's declared references, each once.
func (k *KindFor[P]) Links(resource P, collection string) (links []string) {
	for i, path := range k.refPaths() {
		for _, found := range k.Refs[i].references(nil, path, resource) {
			if NameOf(*found.Value).Collection == collection {
				links = append(links, *found.Value)
			}
		}
	}
	slices.Sort(links)
	return slices.Compact(links)
}
