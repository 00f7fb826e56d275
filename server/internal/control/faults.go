package control

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/sim"
)

// A fault that silently never fires would make a test pass for the wrong reason, so anything that could not is refused.

const (
	maxDelay = 10 * time.Minute

	always   = "type id matched fired "
	anywhere = always + "project location zone "
	counted  = anywhere + "resource skip count probability "
)

// fieldsOf lists the fields that mean something for each type.
var fieldsOf = map[control.FaultType]string{
	control.Error:         counted + "method status reason message",
	control.LoseResponse:  counted + "method status reason message",
	control.FailOperation: counted + "method status code message",
	control.Latency:       counted + "method delay",
	control.Hang:          counted + "method",
	control.Stockout:      counted + "method machineFamily accelerator",
	control.Boot:          counted + "machineFamily accelerator guest",
	control.Outage:        anywhere,
}

// FaultFields returns the fields that a type of fault may have.
func FaultFields(faultType control.FaultType) []string { return strings.Fields(fieldsOf[faultType]) }

// SettableFields returns each type of fault with the fields that a caller may set.
func SettableFields() map[string][]string {
	fields := map[string][]string{}
	for faultType, all := range fieldsOf {
		fields[string(faultType)] = strings.Fields(strings.TrimPrefix(all, always))
	}
	return fields
}

type faultList struct {
	Faults []control.Fault `json:"faults"`
}

func (a *API) addFault(_ *http.Request, fault control.Fault) (added control.Fault, _ error) {
	err := a.Cloud.Do("", func(c *resource.Ctx) (err error) {
		added, err = a.inject(c, fault)
		return err
	})
	return added, err
}

func (a *API) inject(c *resource.Ctx, fault control.Fault) (control.Fault, error) {
	if err := checkFields(&fault); err != nil {
		return fault, err
	}
	if err := cmp.Or(a.checkPatterns(c.Catalog(), &fault), checkEffect(&fault)); err != nil {
		return fault, err
	}
	return c.Inject(fault)
}

func (a *API) allFaults(r *http.Request, _ struct{}) (faultList, error) {
	faults, err := a.Cloud.Faults(func(*control.Fault) bool { return true }, r.Method == http.MethodDelete)
	return faultList{append([]control.Fault{}, faults...)}, err
}

func (a *API) oneFault(r *http.Request, _ struct{}) (control.Fault, error) {
	id := chi.URLParam(r, "id")
	faults, err := a.Cloud.Faults(func(fault *control.Fault) bool { return fault.ID == id }, r.Method == http.MethodDelete)
	if len(faults) == 0 {
		return control.Fault{}, cmp.Or(err, error(apierr.Missing.Errorf("There is no fault %q.", id)))
	}
	return faults[0], err
}

func checkFields(fault *control.Fault) error {
	allowed, known := fieldsOf[fault.Type]
	if !known {
		return apierr.Invalid("type", fault.Type, "Must be one of %s.", slices.Sorted(maps.Keys(fieldsOf)))
	}
	var given map[string]json.RawMessage
	text, err := json.Marshal(fault)
	if err := cmp.Or(err, json.Unmarshal(text, &given)); err != nil {
		return err
	}
	for _, field := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(strings.Fields(allowed), field) {
			return apierr.BadRequest("A fault of type %s has no field %q.", fault.Type, field)
		}
	}
	return nil
}

// checkPatterns refuses one that matches nothing that there could be, given the patterns before it.
func (a *API) checkPatterns(known *catalog.Catalog, f *control.Fault) error {
	if f.Location != "" && f.Zone != "" {
		return apierr.BadRequest("A fault has a location or a zone, and not both.")
	}
	if f.Project != "" && strings.Trim(f.Project, "0123456789") == "" {
		return apierr.Invalid("project", f.Project, "Must match a project's id, and not its number.")
	}
	methods := a.methodsOf(f)
	locations := locationsOf(known, methods)
	zones := slices.DeleteFunc(slices.Clone(locations), func(name string) bool { return known.FindZone(name) == nil })
	var families, accelerators []string
	if f.MachineFamily+f.Accelerator != "" {
		families, accelerators = hardwareIn(known, f.Zone+f.Location)
	}
	among := func(names []string) func(string) bool {
		return func(pattern string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return sim.Glob(pattern, name) })
		}
	}
	isName := func(pattern string) bool { return api.Matches(`[-a-z0-9.:*?[\]^]+`, pattern) }
	for _, p := range []struct {
		field, pattern, noun string
		canMatch             func(pattern string) bool
	}{
		{"method", f.Method, "method that this applies to", func(string) bool { return len(methods) > 0 }},
		{"project", f.Project, "project id, which has lower-case letters, digits and hyphens", isName},
		{"location", f.Location, "location of the methods that this applies to, and a region does not stand for its zones", among(locations)},
		{"zone", f.Zone, "zone of the methods that this applies to", among(zones)},
		{"resource", f.Resource, "name, which has lower-case letters, digits and hyphens", isName},
		{"resource", f.Resource, "call, since those of this method name no resource", func(string) bool { return slices.ContainsFunc(methods, resource.NamesResource) }},
		{"machineFamily", f.MachineFamily, "machine family, such as n2, in the zones that this applies to", among(families)},
		{"accelerator", f.Accelerator, "accelerator type in the zones that this applies to", among(accelerators)},
	} {
		switch _, err := path.Match(p.pattern, ""); {
		case p.pattern == "":
		case err != nil || strings.Contains(p.pattern, "/"):
			return apierr.Invalid(p.field, p.pattern, "Must be a glob of a name, such as web-*, and not a path.")
		case !p.canMatch(p.pattern):
			return apierr.Invalid(p.field, p.pattern, "It matches no %s.", p.noun)
		}
	}
	return nil
}

// methodsOf returns the methods that a fault's type acts on, and that its pattern matches.
func (a *API) methodsOf(f *control.Fault) (methods []*api.Method) {
	for method := range AllMethods {
		applies := true
		switch f.Type {
		case control.Stockout, control.Outage, control.Boot:
			applies = slices.Contains([]string{"compute.instances.insert", "compute.instances.start", "compute.instances.resume"}, method.ID)
		case control.Hang, control.FailOperation:
			level, _ := a.Cloud.Coverage(method.ID)
			applies = level != resource.Unimplemented && resource.StartsOperation(method)
		case control.Error, control.LoseResponse, control.Latency:
		}
		if applies && sim.Glob(f.Method, method.ID) {
			methods = append(methods, method)
		}
	}
	return methods
}

// locationsOf returns every location that a call of one of some methods can have.
func locationsOf(known *catalog.Catalog, methods []*api.Method) (locations []string) {
	var zonal, regional, global bool
	for _, method := range methods {
		if !strings.HasPrefix(method.ID, "compute.") { // their paths do not tell zones from regions
			return slices.Concat(known.ZoneNames(), known.RegionNames(), []string{resource.Global, "-"})
		}
		inZone, inRegion := strings.Contains(method.Path, "/zones/{"), strings.Contains(method.Path, "/regions/{")
		zonal, regional, global = zonal || inZone, regional || inRegion, global || !inZone && !inRegion
	}
	if zonal {
		locations = append(locations, known.ZoneNames()...)
	}
	if regional {
		locations = append(locations, known.RegionNames()...)
	}
	if global {
		locations = append(locations, resource.Global)
	}
	return locations
}

// hardwareIn returns the machine families and the accelerators of the zones that a pattern matches, with repeats.
func hardwareIn(known *catalog.Catalog, zones string) (families, accelerators []string) {
	for _, region := range known.Regions() {
		if !slices.ContainsFunc(region.ZoneNames(), func(zone string) bool { return sim.Glob(zones, zone) }) {
			continue
		}
		accelerators = append(accelerators, catalog.AcceleratorNames(region.Name)...)
		for _, name := range known.MachineNames(region.Name) {
			machine, _ := known.FindMachine(region.Name, name)
			if families = append(families, machine.Series.Name); machine.GPU != "" {
				accelerators = append(accelerators, machine.GPU)
			}
		}
	}
	return families, accelerators
}

func checkEffect(f *control.Fault) error {
	switch delay := time.Duration(f.Delay); {
	case f.Skip < 0:
		return apierr.Invalid("skip", f.Skip, "Must not be negative.")
	case f.Count != nil && *f.Count < 1:
		return apierr.Invalid("count", *f.Count, "Must be at least 1. Leave it out for no limit.")
	case f.Probability != nil && (*f.Probability <= 0 || *f.Probability > 1):
		return apierr.Invalid("probability", *f.Probability, "Must be above 0 and at most 1.")
	case f.Status != 0 && (f.Status < http.StatusBadRequest || f.Status > 599):
		return apierr.Invalid("status", f.Status, "Must be from 400 to 599.")
	case !api.Matches(`\w*`, f.Reason+f.Code):
		return apierr.Invalid("reason", f.Reason+f.Code, "A reason or a code must be one word.")
	case f.Type == control.LoseResponse && f.Status == 0 && f.Reason+f.Message != "":
		return apierr.Required("status")
	case f.Type == control.Latency && (delay <= 0 || delay > maxDelay):
		return apierr.Invalid("delay", delay, "Must be above 0 and at most %s.", maxDelay)
	case f.Type == control.Outage && f.Zone+f.Location == "":
		return apierr.Required("zone")
	case f.Type == control.Boot:
		return compute.CheckGuest(f.Guest)
	}
	return nil
}
