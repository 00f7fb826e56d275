package compute

import (
	"cmp"
	"math"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/planner"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/server/internal/sim"
)

func (s *service) defineGroupLists() {
	resource.Answer(s.managers, "listManagedInstances", func(c *ctx, m *manager) (*gce.InstanceGroupManagersListManagedInstancesResponse, error) {
		g := s.group(c, m)
		items, token, err := pageOfMembers(g, m.ListManagedInstancesResults == paginated, g.describe)
		return &gce.InstanceGroupManagersListManagedInstancesResponse{ManagedInstances: items, NextPageToken: token}, err
	})
	resource.Answer(s.managers, "listPerInstanceConfigs", func(c *ctx, m *manager) (*gce.InstanceGroupManagersListPerInstanceConfigsResp, error) {
		items, token, err := pageOfMembers(s.group(c, m), true, func(m *member) *instanceConfig { return m.Config })
		return &gce.InstanceGroupManagersListPerInstanceConfigsResp{Items: items, NextPageToken: token}, err
	})
	resource.Answer(s.managers, "listErrors", func(c *ctx, m *manager) (*gce.InstanceGroupManagersListErrorsResponse, error) {
		byAge := map[string]*gce.InstanceManagedByIgmError{}
		for _, e := range s.group(c, m).plan().Errors { // newest first
			byAge[sim.Sortable(math.MaxInt64-timeOf(e.Timestamp).UnixNano())+e.InstanceActionDetails.Instance] = e
		}
		items, token, err := resource.Page(c, byAge, func(e *gce.InstanceManagedByIgmError) *gce.InstanceManagedByIgmError { return e })
		return &gce.InstanceGroupManagersListErrorsResponse{Items: items, NextPageToken: token}, err
	})
}

func pageOfMembers[M any](g *group, paged bool, build func(*member) *M) (items []*M, nextPageToken string, err error) {
	byName := map[string]*member{}
	for _, m := range g.unsorted() {
		byName[m.Name] = m
	}
	if !paged {
		return resource.PageOf(g.c, resource.Unpaged, byName, build)
	}
	return resource.Page(g.c, byName, build)
}

func (g *group) describe(m *member) *gce.ManagedInstance {
	described := &gce.ManagedInstance{
		Name: m.Name, Instance: g.instanceOf(m).Link(), CurrentAction: m.Action, TargetStatus: m.Target,
		PreservedStateFromConfig: m.FromConfig, PreservedStateFromPolicy: m.FromPolicy, PropertiesFromFlexibilityPolicy: m.Selected,
	}
	if m.pool() != planner.Leaving {
		described.Version = g.plan().Blueprints[m.Blueprint].Version
	}
	if revision := g.builtFrom(m).Revision; revision != "" {
		described.AllInstancesConfig = &gce.ManagedInstanceAllInstancesConfig{Revision: revision}
	}
	if m.Error != nil {
		described.LastAttempt = &gce.ManagedInstanceLastAttempt{Errors: m.Error}
	}
	vm := g.vmOf(m)
	if vm == nil {
		return described
	}
	described.ID, described.InstanceStatus = vm.ID, vm.Status
	if limit := vm.ResourceStatus.Scheduling; limit != nil {
		described.Scheduling = &gce.ManagedInstanceScheduling{TerminationTimestamp: limit.TerminationTimestamp}
	}
	if check := g.autohealing().HealthCheck; check != "" {
		described.InstanceHealth = []*gce.ManagedInstanceInstanceHealth{{HealthCheck: check, DetailedHealthState: cmp.Or(m.Health, unknownHealth)}}
	}
	return described
}
