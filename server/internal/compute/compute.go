// Package compute declares Compute Engine's kinds, and holds what is particular to each.
package compute

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type (
	ctx  = resource.Ctx
	name = resource.Name
)

// service lets the kinds reach each other. Servers share it, so only publicImages changes once the kinds are declared.
type service struct {
	registry     *resource.Registry
	publicImages sync.Map // of names to images
	groupRests   func(*ctx, name)
	subnetUses   []func(*ctx, func(SubnetUse))

	projects         *resource.Kind[gce.Project]
	zones            *resource.Kind[gce.Zone]
	machineTypes     *resource.Kind[gce.MachineType]
	diskTypes        *resource.Kind[gce.DiskType]
	acceleratorTypes *resource.Kind[gce.AcceleratorType]
	images           *resource.Kind[gce.Image]

	networks    *resource.Kind[gce.Network]
	subnetworks *resource.Kind[gce.Subnetwork]
	firewalls   *resource.Kind[gce.Firewall]
	routes      *resource.Kind[gce.Route]
	addresses   *resource.Kind[gce.Address]

	firewallPolicies   *resource.Kind[firewallPolicy]
	networkAttachments *resource.Kind[gce.NetworkAttachment]

	disks            *resource.Kind[gce.Disk]
	snapshots        *resource.Kind[gce.Snapshot]
	instantSnapshots *resource.Kind[gce.InstantSnapshot]
	instances        *resource.Kind[gce.Instance]
	templates        *resource.Kind[gce.InstanceTemplate]
	machineImages    *resource.Kind[gce.MachineImage]
	resourcePolicies *resource.Kind[gce.ResourcePolicy]
	reservations     *resource.Kind[gce.Reservation]

	healthChecks   map[string]func(*ctx, name) any // by collection
	targetPools    *resource.Kind[gce.TargetPool]
	instanceGroups *resource.Kind[gce.InstanceGroup]
	memberships    *resource.Kind[membership]
	managers       *resource.Kind[manager]
	plans          *resource.Kind[groupPlan]
	timelines      *resource.Kind[timeline]
	members        *resource.Kind[member]
	resizeRequests *resource.Kind[resizeRequest]
	autoscalers    *resource.Kind[gce.Autoscaler]

	controller                controller
	terminations              terminations
	snapshotSchedules         snapshotSchedules
	instanceSchedule          resource.Timer[gce.ResourcePolicy]
	refill, reservationExpiry resource.Timer[gce.Reservation]
}

// Register declares every kind.
func Register(registry *resource.Registry) Platform {
	s := &service{registry: registry, groupRests: func(*ctx, name) {}}
	registry.Metrics, registry.LoadOrder = metrics, loadOrder
	s.declareProjects()
	s.declareLocations()
	s.declareTypes()
	s.declareImages()
	s.declareNetworks()
	s.declareSubnetworks()
	s.declareFirewalls()
	s.declareFirewallPolicies()
	s.declareNetworkAttachments()
	s.declareRoutes()
	s.declareAddresses()
	s.declareDisks()
	s.declareSnapshots()
	s.declareInstances()
	s.declareTemplates()
	s.declareMachineImages()
	s.declareResourcePolicies()
	s.declareReservations()
	s.declareHealthChecks()
	s.declareTargetPools()
	s.declareInstanceGroups()
	s.declareManagers()
	s.declareResizeRequests()
	s.declareAutoscalers()
	return Platform{s}
}

// crud is the verbs of a kind that users create and delete.
const crud = resource.Read | resource.Insert | resource.Delete

func orDefault[T comparable](field *T, value T) { api.Default(field, value) }

func ensure[T any](field **T) *T { return api.Ensure(field) }

// firstError runs checks in order until one fails.
func firstError[T any](c *ctx, subject *T, checks ...resource.Hook[T]) error {
	return resource.InTurn(checks...)(c, subject)
}

func seconds(count api.Opt[int]) time.Duration { return time.Duration(count.Value) * time.Second }

func notNegative(field string, value api.Opt[int]) error {
	return apierr.InRange(field, value.Value, 0, math.MaxInt32)
}

// asVerbField names a resource's field as the request of one of its verbs does.
func asVerbField(field string) string { return strings.TrimPrefix(field, "resource.") }

// renamedTo rewords a resource's field as the same field of some other message.
func renamedTo(message string) func(field string) string {
	return func(field string) string { return message + strings.TrimPrefix(field, "resource") }
}

func sortedKeys[V any](entries map[string]V) []string { return slices.Sorted(maps.Keys(entries)) }

// setEntry sets an entry of a map that may be nil.
func setEntry[V any](entries *map[string]V, key string, value V) {
	if *entries == nil {
		*entries = map[string]V{}
	}
	(*entries)[key] = value
}

// with adds the items that a list lacks.
func with(list []string, wanted ...string) []string {
	for _, item := range wanted {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func without(list []string, unwanted ...string) []string {
	return slices.DeleteFunc(list, func(item string) bool { return slices.Contains(unwanted, item) })
}

// only returns a new list of the items that are wanted.
func only[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// firstOf returns the first item that is wanted, or nil.
func firstOf[T any](items []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(items, wanted); i >= 0 {
		return items[i]
	}
	return nil
}
