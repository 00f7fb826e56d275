package compute

import (
	"encoding/json"
	"slices"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The files whose names begin with import hold what is particular to loading each kind. See [resource.Import].

type item = resource.Item

// loadOrder has first the kinds that others look for without naming them: a VM's reserved address, or a group's members.
var loadOrder = []string{"", "networks", "subnetworks", "addresses", "images", "disks", "reservations", "instances", "forwardingRules"}

func always[T any](*ctx, *T) bool { return true }

func (s *service) projectImport() resource.Import[gce.Project] {
	return resource.Import[gce.Project]{
		Derived: []string{"quotas"}, Provisional: always[gce.Project],
		Export: func(c *ctx, project *gce.Project, parts *resource.Parts) {
			parts.Complete, parts.ServiceProjects = true, serviceProjects.Get(c, project)
		},
		Prepare: func(c *ctx, saved *gce.Project, file *item) error {
			project := api.Clone(s.projects.Get(c, c.Target))
			api.FillIn(saved, project)
			saved.Name, saved.CommonInstanceMetadata.Fingerprint = project.Name, ""
			metadata := saved.CommonInstanceMetadata
			saved.CommonInstanceMetadata = project.CommonInstanceMetadata
			if s.projects.Reinstate(c, saved); len(file.Parts.ServiceProjects) > 0 {
				serviceProjects.Set(c, saved, file.Parts.ServiceProjects)
			}
			if err := s.projects.Update(c, c.Target, func(c *ctx, project *gce.Project) error { return s.setCommonMetadata(c, project, metadata) }); err != nil {
				return err
			}
			return resource.ErrFinished
		},
	}
}

// Offer adds a zone or a machine type to the catalogue, unless it is there. Any other message is left alone.
func (p Platform) Offer(c *ctx, message any) (added bool, err error) {
	known := c.Catalog()
	more := catalog.Additions{Zones: slices.Clone(known.Added.Zones), Machines: slices.Clone(known.Added.Machines)}
	switch offered := message.(type) {
	case *gce.Zone:
		if added = known.FindZone(offered.Name) == nil; added {
			more.Zones = append(more.Zones, offered.Name)
		}
	case *gce.MachineType:
		found, _ := known.FindMachine(catalog.RegionOf(resource.LastName(offered.Zone)), offered.Name)
		if added = found == nil; added {
			more.Machines = append(more.Machines, machineFrom(offered))
		}
	}
	if !added {
		return false, nil
	}
	if err := c.SetCatalog(more); err != nil {
		return false, apierr.BadRequest("%v", err)
	}
	isNew := func(region catalog.Region) bool { return known.FindRegion(region.Name) == nil }
	return true, p.s.extendAutoNetworks(c, only(c.Catalog().Regions(), isNew))
}

func machineFrom(t *gce.MachineType) catalog.AddedMachine {
	m := catalog.AddedMachine{Name: t.Name, CPUs: t.GuestCPUs.Value, MemoryMB: t.MemoryMb.Value, SharedCPU: t.IsSharedCPU.Value, Arm: t.Architecture == "ARM64"}
	for _, gpu := range t.Accelerators {
		m.GPU, m.GPUs = gpu.GuestAcceleratorType, gpu.GuestAcceleratorCount.Value
	}
	return m
}

// extendAutoNetworks gives every auto mode network a subnetwork in each of some new regions, as Google does.
func (s *service) extendAutoNetworks(c *ctx, regions []catalog.Region) error {
	for _, project := range c.Projects() {
		for _, n := range s.networks.InProject(c.At(project)) {
			if err := s.networks.Update(c, n, func(c *ctx, network *gce.Network) error { return s.addAutoSubnets(c, network, regions) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// Offered returns the additions to the catalogue as a project sees them. Each machine type is given in one zone.
func (Platform) Offered(c *ctx, project string) (documents []json.RawMessage) {
	added := c.Catalog().Added
	for _, zone := range added.Zones {
		documents = append(documents, api.Encode(buildZone(c, name{Project: project, Collection: "zones", Name: zone}), api.AnyVersion))
	}
	for _, m := range added.Machines {
		zones := c.Catalog().ZoneNames()
		lacking := slices.IndexFunc(zones, func(zone string) bool {
			found, _ := catalog.BuiltIn.FindMachine(catalog.RegionOf(zone), m.Name)
			return found == nil
		})
		machineType := buildMachineType(c, name{Project: project}.InZone(zones[max(0, lacking)], "machineTypes", m.Name))
		documents = append(documents, api.Encode(machineType, api.AnyVersion))
	}
	return documents
}
