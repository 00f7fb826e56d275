package compute

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// manager is the intent and the status of a managed instance group, zonal or regional.
type manager = gce.InstanceGroupManager

// How long Google takes, from published measurements.
const (
	groupCreationTime = 7 * time.Second
	groupChangeTime   = time.Second
	groupDeletionTime = 80 * time.Second
)

func (s *service) declareManagers() {
	s.declareController()
	s.managers = resource.Declare(s.registry, resource.Kind[manager]{
		Collection: "instanceGroupManagers", Noun: "instance_group_manager",
		Resources: []string{"instanceGroupManagers", "regionInstanceGroupManagers"},
		Standard:  crud | resource.Patch | resource.IAM, BlindPatch: true, Takes: groupChangeTime,
		OperationPrefix: "compute.instanceGroupManagers.", OperationTypes: map[string]string{"patch": "patch"},
		Refs: []resource.Ref{
			{Field: "instanceTemplate", To: "instanceTemplates", NeedsURL: true},
			{Field: "versions.instanceTemplate", To: "instanceTemplates", NeedsURL: true},
			{Field: "autoHealingPolicies.healthCheck", To: "healthChecks", Or: []string{"httpHealthChecks", "httpsHealthChecks"}, NeedsURL: true},
			{Field: "targetPools", To: "targetPools", NeedsURL: true},
			{
				Field: "resourcePolicies.workloadPolicy", To: "resourcePolicies",
				Only: resource.Where(func(policy *gce.ResourcePolicy) bool { return policy.WorkloadPolicy != nil }, "The policy must be a workload policy."),
			},
			{Field: "multiMig", To: "multiMigs"},
		},
		Usage:    func(_ *ctx, m *manager, use useQuota) { useByScope(use, "INSTANCE_GROUP_MANAGERS", m.Region) },
		Defaults: defaultManagerFields,
		Check: resource.InTurn(checkIdentity, checkDistribution, checkSizes, s.checkVersions, checkUpdatePolicy, s.checkAutohealing, checkPools,
			checkZoneChanges, checkOverrides, s.checkStatefulPolicy),
		Create:   s.createManager,
		Patched:  readManagerPatch,
		Changed:  s.managerChanged,
		Creation: []resource.Stage[manager]{{After: groupCreationTime}},
		CheckDelete: func(c *ctx, _ *manager) error { // Google names the manager, although it is its instance group that is used
			if users := c.UsersIn(c.Target.Sibling(s.instanceGroups.Collection, c.Target.Name), "backendServices"); len(users) > 0 {
				return apierr.InUse(s.managers.Noun, c.Target, resource.NameOf(users[0]))
			}
			return nil
		},
		Deletion: []resource.Stage[manager]{{Run: s.emptyGroup}, {After: groupDeletionTime}},
		Owns: func(_ *ctx, _ *manager, user name) bool {
			return user.Collection == s.instanceGroups.Collection || user.Collection == s.resizeRequests.Collection
		},
		Release: s.releaseGroup,
		Watch:   s.watchManager,
		Import:  s.managerImport(),
	})
	s.defineControllerTimers()
	s.defineGroupVerbs()
	s.defineMemberVerbs()
	s.defineInstanceConfigs()
	s.defineGroupLists()
}

func defaultManagerFields(m *manager) {
	if len(m.Versions) > 0 {
		m.InstanceTemplate = "" // the versions override it
	} else if m.InstanceTemplate != "" {
		m.Versions = []*gce.InstanceGroupManagerVersion{{InstanceTemplate: m.InstanceTemplate}}
	}
	orDefault(&m.BaseInstanceName, m.Name)
	orDefault(&m.ListManagedInstancesResults, "PAGELESS")
	orDefault(&ensure(&m.StandbyPolicy).Mode, "MANUAL")
	if size := ensure(&m.TargetSizePolicy); size.Mode != bulkMode {
		size.Mode = "INDIVIDUAL"
	}
	m.TargetStoppedSize.Default(0)
	m.TargetSuspendedSize.Default(0)
	m.SatisfiesPzi, m.SatisfiesPzs = api.Some(true), api.Some(true)
	lifecycle := ensure(&m.InstanceLifecyclePolicy)
	orDefault(&lifecycle.DefaultActionOnFailure, "REPAIR")
	orDefault(&lifecycle.OnFailedHealthCheck, "DEFAULT_ACTION")
	orDefault(&lifecycle.ForceUpdateOnRepair, "NO")

	// Clients clear these by emptying them.
	m.AutoHealingPolicies = slices.DeleteFunc(m.AutoHealingPolicies, func(p *gce.InstanceGroupManagerAutoHealingPolicy) bool {
		return p == nil || p.HealthCheck == "" && !p.InitialDelaySec.Set
	})
	if state := statefulPolicyOf(m); len(state.Disks)+len(state.InternalIPs)+len(state.ExternalIPs) == 0 {
		m.StatefulPolicy = nil
	}
	if overrides := overridesOf(m); len(overrides.Labels)+len(overrides.Metadata) == 0 && !overrides.ExposeHostTopology.Set {
		m.AllInstancesConfig = nil
	}
}

// readManagerPatch applies the rules by which a change is more than a merge.
func readManagerPatch(c *ctx, before, after *manager) {
	request := resource.Request[manager](c)
	after.NamedPorts = before.NamedPorts // they are changed on the instance group
	if n, _ := resource.ParseName(request.InstanceTemplate, c.Target.Project); request.InstanceTemplate != "" && request.Versions == nil {
		if n.Link() != before.InstanceTemplate || len(before.Versions) > 1 {
			after.Versions = nil
		}
	}
	if before.DistributionPolicy != nil && ensure(&after.DistributionPolicy).Zones == nil {
		after.DistributionPolicy.Zones = before.DistributionPolicy.Zones
	}
	if sent := request.UpdatePolicy; sent != nil { // a percentage takes the place of a fixed number, and the reverse
		merged := after.UpdatePolicy
		merged.MaxSurge, merged.MaxUnavailable = cmp.Or(sent.MaxSurge, merged.MaxSurge), cmp.Or(sent.MaxUnavailable, merged.MaxUnavailable)
	}
}

func (s *service) createManager(c *ctx, m *manager) error {
	g, n := s.group(c, m), c.Target.Sibling(s.instanceGroups.Collection, m.Name)
	m.InstanceGroup, m.Status = n.Link(), &gce.InstanceGroupManagerStatus{}
	s.managers.Refile(c, m) // so that the instance group finds its manager
	s.plans.Add(c, g.planName(), &groupPlan{})
	if err := cmp.Or(checkPercentBudgets(c, m), g.publish(nil), g.checkMayBeStateful(m.StatefulPolicy != nil)); err != nil {
		return err
	}
	kind, reference := "Instance Group Manager", "instanceGroupManagers"
	if m.Region != "" {
		kind, reference = "Regional "+kind, "regionInstanceGroupManagers"
	}
	group := &gce.InstanceGroup{Name: m.Name, NamedPorts: m.NamedPorts}
	group.Description.Default(fmt.Sprintf("This instance group is controlled by %s '%s'. To modify instances in this group, use the %[1]s API: "+
		"https://cloud.google.com/compute/docs/reference/latest/%[3]s", kind, m.Name, reference))
	return s.instanceGroups.Insert(c.At(n), group)
}

func (s *service) managerChanged(c *ctx, before, after *manager) error {
	g := s.group(c, after)
	if !slices.Equal(slices.Sorted(slices.Values(zonesOfGroup(before))), slices.Sorted(slices.Values(zonesOfGroup(after)))) {
		return apierr.Invalid("resource.distributionPolicy.zones", "", "The zones of a regional managed instance group cannot be changed.")
	}
	if !sameAmount(before.UpdatePolicy.MaxSurge, after.UpdatePolicy.MaxSurge) || !sameAmount(before.UpdatePolicy.MaxUnavailable, after.UpdatePolicy.MaxUnavailable) {
		if err := checkPercentBudgets(c, after); err != nil {
			return err
		}
	}
	if err := cmp.Or(g.checkSingleZone(), g.publish(before), g.checkMayBeStateful(g.isStateful(g.census()))); err != nil {
		return err
	}
	pools := !slices.Equal(before.TargetPools, after.TargetPools)
	state := !api.Equal(before.StatefulPolicy, after.StatefulPolicy)
	healing := !api.Equal(before.AutoHealingPolicies, after.AutoHealingPolicies) || !api.Equal(before.InstanceLifecyclePolicy, after.InstanceLifecyclePolicy)
	if pools || state || healing {
		for _, m := range g.all() {
			g.setPools(m, before.TargetPools, after.TargetPools)
			g.edit(m, func(m *member) { m.Reconsider = m.Reconsider || state })
		}
	}
	return nil
}

// emptyGroup begins a deletion.
func (s *service) emptyGroup(c *ctx, m *manager) error {
	m.TargetSize.Value, m.TargetStoppedSize.Value, m.TargetSuspendedSize.Value = 0, 0, 0
	g := s.group(c, m)
	for _, member := range g.all() {
		g.dismiss(member, deleted)
	}
	return nil
}

// releaseGroup removes what is left of a group that has been deleted.
func (s *service) releaseGroup(c *ctx, m *manager) error {
	g := s.group(c, m)
	for _, member := range g.all() {
		if vm := g.vmOf(member); vm != nil && member.Target != abandoned {
			member = g.tending(member).spareDisks()
			if err := s.instances.Remove(c, resource.NameOf(vm.SelfLink)); err != nil {
				return err
			}
		}
		if err := g.forget(member); err != nil {
			return err
		}
	}
	c.Delete(g.timelineName().Key())
	return s.plans.Remove(c, g.planName())
}
