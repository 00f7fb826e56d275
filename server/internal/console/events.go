package console

import (
	"github.com/gcesim/gcesim/clients/control"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// event is a button that makes something happen to a resource. Whether it can just now is for the control API to say.
type event struct {
	Label, Done string
	Type        control.EventType
	State       string
	// Subject is the member of the request that holds Path.
	Subject, Path string
}

var healthEvents = []event{
	{Label: "Make unhealthy", Done: "It now fails health checks.", Type: control.Health, State: "UNHEALTHY"},
	{Label: "Make healthy", Done: "It now passes health checks.", Type: control.Health, State: "HEALTHY"},
}

var hostEvents = []event{
	{Label: "Host error", Done: "Its host has failed.", Type: control.HostError},
	{Label: "Maintenance", Done: "Its host is under maintenance.", Type: control.Maintenance},
}

// eventsFor returns the buttons of a resource. Its document is empty if it does not exist yet.
func eventsFor(n resource.Name, doc document) (events []event) {
	add := func(subject string, all []event) {
		for _, e := range all {
			e.Subject, e.Path = subject, n.String()
			events = append(events, e)
		}
	}
	switch n.Collection {
	case "instances":
		if doc.get("scheduling.preemptible").Bool() { // as a Spot VM is too
			add("instance", []event{{Label: "Preempt", Done: "It has been preempted.", Type: control.Preempt}})
		}
		add("instance", hostEvents)
		add("instance", healthEvents)
	case "instanceTemplates":
		add("template", healthEvents)
	case "autoscalers":
		add("autoscaler", []event{{Label: "Set CPU load", Done: "The autoscaler has the new load.", Type: control.Load}})
	}
	return events
}
