// Package compute declares Compute Engine's kinds, and holds what is particular to each.
package compute

import (
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type (
	ctx  = resource.Ctx
	name = resource.Name
)

// service lets one server's kinds reach each other.
type service struct {
	registry     *resource.Registry
	publicImages map[name]*gce.Image // used only within transactions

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

	disks     *resource.Kind[gce.Disk]
	instances *resource.Kind[gce.Instance]
}

// Register declares every kind.
func Register(registry *resource.Registry) {
	s := &service{registry: registry, publicImages: map[name]*gce.Image{}}
	s.declareProjects()
	s.declareLocations()
	s.declareTypes()
	s.declareImages()
	s.declareNetworks()
	s.declareSubnetworks()
	s.declareFirewalls()
	s.declareRoutes()
	s.declareAddresses()
	s.declareDisks()
	s.declareInstances()
}

// crud is the verbs of a kind that users create and delete.
const crud = resource.Read | resource.Insert | resource.Delete

// orDefault fills in a field that is absent.
func orDefault[T comparable](field *T, value T) {
	var absent T
	if *field == absent {
		*field = value
	}
}

// ensure returns an optional message, after creating it if it is absent.
func ensure[T any](field **T) *T {
	if *field == nil {
		*field = new(T)
	}
	return *field
}

// firstError runs checks in order until one fails.
func firstError[T any](c *ctx, subject *T, checks ...resource.Hook[T]) error {
	for _, check := range checks {
		if err := check(c, subject); err != nil {
			return err
		}
	}
	return nil
}

func without(list []string, unwanted string) []string {
	return slices.DeleteFunc(list, func(item string) bool { return item == unwanted })
}

// lastName returns the name at the end of a link.
func lastName(link string) string { return link[strings.LastIndexByte(link, '/')+1:] }
