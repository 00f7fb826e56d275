package server

import controlapi "github.com/gcesim/gcesim/server/internal/control"

// FaultFields returns each type of fault that the control API takes, with its fields.
func FaultFields() map[string][]string { return controlapi.SettableFields() }

// EventFields is [FaultFields] for events. The first field names the resource, and has any alternatives joined by |.
func EventFields() map[string][]string {
	registry, _ := declarations()
	return registry.EventFields()
}
