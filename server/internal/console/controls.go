package console

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gcesim/gcesim/clients/control"
	controlapi "github.com/gcesim/gcesim/server/internal/control"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type controls struct {
	Clock       control.Clock
	Faults      []faultRow
	FaultTypes  []faultType
	FaultInputs []faultInput
	Checkpoints []string
	// These are suggestions for the inputs.
	Projects, Zones, Methods []string
}

type faultRow struct {
	control.Fault
	Label    string
	Settings []string
}

type faultType struct {
	Type          control.FaultType
	Label, Effect string
}

var faultTypes = []faultType{
	{control.Error, "Error", "The call is refused"},
	{control.FailOperation, "Failed operation", "Accepted, then it fails"},
	{control.LoseResponse, "Lost response", "Done, but not answered"},
	{control.Latency, "Latency", "The call is slow"},
	{control.Hang, "Hang", "It never finishes"},
	{control.Stockout, "Stockout", "A VM gets no host"},
	{control.Outage, "Outage", "A zone goes down"},
	{control.Boot, "Boot script", "VMs print as they boot"},
}

// faultInput is a field of the form. Types are those that have it, as the control API says.
type faultInput struct {
	Name, Label, Example string
	Numeric              bool
	Suggestions, Types   string
}

var faultInputs = []faultInput{
	{Name: "method", Label: "Method", Example: "e.g. compute.instances.*", Suggestions: "methods"},
	{Name: "project", Label: "Project", Example: "Any", Suggestions: "projects"},
	{Name: "location", Label: "Zone or region", Example: "e.g. us-central1-a", Suggestions: "zones"},
	{Name: "resource", Label: "Resource name", Example: "e.g. web-*"},
	{Name: "machineFamily", Label: "Machine family", Example: "e.g. n2"},
	{Name: "accelerator", Label: "Accelerator", Example: "e.g. nvidia-l4"},
	{Name: "status", Label: "HTTP status", Example: "503", Numeric: true},
	{Name: "reason", Label: "Reason", Example: "backendError"},
	{Name: "code", Label: "Error code", Example: "INTERNAL_ERROR"},
	{Name: "message", Label: "Message", Example: "Google's own"},
	{Name: "delay", Label: "Delay", Example: "e.g. 2s"},
	{Name: "guest.serialOutput", Label: "Serial output", Example: "e.g. startup done"},
	{Name: "skip", Label: "Matches to skip", Example: "0", Numeric: true},
	{Name: "count", Label: "Times to fire", Example: "No limit", Numeric: true},
	{Name: "probability", Label: "Probability", Example: "1", Numeric: true},
}

func (v *visit) controls() (*page, error) {
	p := controls{Clock: v.clock, FaultTypes: faultTypes, Checkpoints: v.control.Checkpoints()}
	for _, fault := range v.faults {
		p.Faults = append(p.Faults, describeFault(fault))
	}
	for _, input := range faultInputs {
		field, _, _ := strings.Cut(input.Name, ".")
		for _, t := range faultTypes {
			if slices.Contains(controlapi.FaultFields(t.Type), field) {
				input.Types += string(t.Type) + " "
			}
		}
		p.FaultInputs = append(p.FaultInputs, input)
	}
	for method := range controlapi.AllMethods {
		if level, _ := v.cloud.Coverage(method.ID); level != resource.Unimplemented {
			p.Methods = append(p.Methods, method.ID)
		}
	}
	var projects []resource.Name
	err := v.read(func(c *resource.Ctx) { projects, p.Zones = c.Projects(), c.Catalog().ZoneNames() })
	p.Projects = usersProjects(projects)
	return &page{Template: "controls", Title: "Controls", Section: "controls", Content: p}, err
}

func describeFault(fault control.Fault) faultRow {
	row := faultRow{Fault: fault, Label: string(fault.Type)}
	if i := slices.IndexFunc(faultTypes, func(t faultType) bool { return t.Type == fault.Type }); i >= 0 {
		row.Label = faultTypes[i].Label
	}
	text, _ := json.Marshal(fault) // cannot fail for this type
	for name, value := range gjson.ParseBytes(text).ForEach {
		if !slices.Contains([]string{"type", "id", "matched", "fired"}, name.Str) {
			row.Settings = append(row.Settings, name.Str+"="+value.String())
		}
	}
	return row
}
