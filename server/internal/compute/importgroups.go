package compute

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/planner"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// ownerIn returns the group or the template that a VM's metadata names, or the zero name. The metadata has the
// number of a project, which may be a real one and unknown here, so that is taken to be the VM's.
func ownerIn(vm *gce.Instance, key string) name {
	path, _ := metadataValue(nil, vm.Metadata, key)
	n, ok := resource.ParseName(path, "")
	if n.Project = resource.NameOf(vm.SelfLink).Project; !ok || n.Collection == "" {
		return name{}
	}
	return n
}

// creations is the VMs of each group that a load has looked for, by project.
type creations map[string]map[name][]name

// madeBy returns the VMs that say that a group made them, and that no group has.
func (s *service) madeBy(c *ctx, group name) (vms []*gce.Instance) {
	known := resource.LoadMemo[creations](c)
	if (*known)[group.Project] == nil {
		byGroup := map[name][]name{}
		for _, n := range s.instances.InProject(c.At(group)) {
			creator := ownerIn(s.instances.Get(c, n), creatorKey)
			byGroup[creator] = append(byGroup[creator], n)
		}
		setEntry((*map[string]map[name][]name)(known), group.Project, byGroup)
	}
	for _, n := range (*known)[group.Project][group] {
		if vm := s.instances.Get(c, n); vm != nil && !c.Exists(n.Sibling(s.members.Collection, n.Name)) {
			vms = append(vms, vm)
		}
	}
	return vms
}

// Orphans returns how many loaded VMs say that a group made them while no group has them, and the template of one.
func (p Platform) Orphans(c *ctx, group name) (count int, template resource.Name) {
	vms := p.s.madeBy(c, group)
	for _, vm := range vms {
		template = cmp.Or(template, ownerIn(vm, templateKey))
	}
	return len(vms), template
}

func (s *service) managerImport() resource.Import[manager] {
	return resource.Import[manager]{
		Derived: []string{"status", "currentActions", "instanceGroup"},
		Restore: s.restoreManager, StandIn: s.standInManager,
		Export: func(c *ctx, m *manager, parts *resource.Parts) {
			g := s.group(c, m)
			for _, member := range g.all() {
				if member.Batch != "" { // its request, or the group, will ask for it again
					continue
				}
				if parts.ManagedInstances = append(parts.ManagedInstances, g.describe(member)); member.Config != nil {
					parts.PerInstanceConfigs = append(parts.PerInstanceConfigs, member.Config)
				}
			}
			parts.Complete = true
		},
	}
}

// restoreManager creates a group that begins with the members which it had.
func (s *service) restoreManager(c *ctx, m *manager, saved *item) error {
	if err := s.createManager(c, m); err != nil {
		return err
	}
	g, listed := s.group(c, m), api.Clone(&saved.Parts)
	status := api.Clone(cmp.Or(saved.Message.(*manager).Status, &gce.InstanceGroupManagerStatus{}))
	if status.AllInstancesConfig != nil {
		m.Status.AllInstancesConfig.CurrentRevision = status.AllInstancesConfig.CurrentRevision
	}
	if status.BulkInstanceOperation != nil {
		ensure(&m.Status.BulkInstanceOperation).LastProgressCheck = status.BulkInstanceOperation.LastProgressCheck
	}
	if !listed.Complete && listed.ManagedInstances == nil {
		listed.ManagedInstances = g.recognise(s.madeBy(c, c.Target))
	}
	configs := map[string]*instanceConfig{}
	for _, config := range listed.PerInstanceConfigs {
		configs[config.Name] = config
	}
	for i, described := range listed.ManagedInstances {
		if err := g.restoreMember(fmt.Sprintf("managedInstances[%d]", i), described, configs[resource.LastName(described.Instance)]); err != nil {
			return err
		}
		delete(configs, resource.LastName(described.Instance))
	}
	for i, config := range listed.PerInstanceConfigs {
		if configs[config.Name] != nil {
			return apierr.Invalid(fmt.Sprintf("perInstanceConfigs[%d].name", i), config.Name, "Must be the name of one of managedInstances.")
		}
	}
	return g.publish(m)
}

// recognise describes VMs as members, where an export has only the VMs. Those that are not running fill the standby pools.
// Any for which the group has no room are left alone, since it would delete them. Those that run come first.
func (g *group) recognise(vms []*gce.Instance) (members []*gce.ManagedInstance) {
	room := map[string]int{running: g.manager.TargetSize.Value, stopped: g.manager.TargetStoppedSize.Value, suspended: g.manager.TargetSuspendedSize.Value}
	slices.SortStableFunc(vms, func(a, b *gce.Instance) int { return strings.Compare(a.Status, b.Status) })
	for _, vm := range vms {
		status := targetOf(vm)
		if room[status] <= 0 {
			status = running
		}
		if room[status]--; room[status] < 0 {
			g.c.At(resource.NameOf(vm.SelfLink)).Note("left outside their groups, which are full")
			continue
		}
		described := &gce.ManagedInstance{Instance: vm.SelfLink, TargetStatus: status}
		if template := ownerIn(vm, templateKey); template.Collection == g.templates.Collection {
			described.Version = &gce.ManagedInstanceVersion{InstanceTemplate: template.Link()}
			for _, version := range slices.Backward(g.manager.Versions) {
				if resource.LastName(version.InstanceTemplate) == template.Name {
					described.Version.Name, described.Version.InstanceTemplate = version.Name, version.InstanceTemplate
				}
			}
		}
		members = append(members, described)
	}
	return members
}

func (g *group) restoreMember(field string, described *gce.ManagedInstance, config *instanceConfig) error {
	n, err := g.instances.Parse(g.c, field+".instance", described.Instance, resource.Ref{NeedsURL: true, SameProject: true})
	m := &member{Name: n.Name, Zone: n.Zone(), Target: cmp.Or(described.TargetStatus, running), Selected: described.PropertiesFromFlexibilityPolicy}
	switch {
	case err != nil:
		return err
	case !slices.Contains(zonesOfGroup(g.manager), m.Zone) || g.c.Exists(g.nameOf(m)):
		return apierr.Invalid(field+".instance", described.Instance, "Must be an instance in one of the group's zones that no group manages.")
	case m.Target == abandoned:
		return nil
	case m.pool() == planner.Leaving:
		m.leave(deleted)
	}
	if config != nil {
		if err := g.restoreConfig(m, config, described.PreservedStateFromConfig); err != nil {
			return err
		}
	}
	key, err := g.blueprintOf(described.Version)
	if err != nil {
		return err
	}
	vm := g.instances.Get(g.c, n)
	if vm != nil {
		m.Action, m.Reconsider = cmp.Or(m.Action, verifying), true
	}
	g.add(m, planner.Move{})
	g.edit(m, func(m *member) {
		if m.Blueprint = key; vm != nil {
			g.tending(m).adopt(vm)
		}
		if m.hasUnappliedConfig() {
			m.ConfigNeeds = g.configNeeds(m, m.Config.PreservedState)
		}
	})
	return nil
}

// restoreConfig gives a member its configuration. If that has yet to be applied, the VM has the earlier state.
func (g *group) restoreConfig(m *member, config *instanceConfig, earlier *gce.PreservedState) error {
	saved, applied := *config, &instanceConfig{Name: m.Name, PreservedState: earlier}
	for _, each := range []*instanceConfig{config, applied} {
		if _, err := g.checkConfig("perInstanceConfigs", each, []string{m.Zone}); err != nil {
			return err
		}
	}
	m.Config, m.FromConfig, config.Fingerprint = config, applied.PreservedState, cmp.Or(saved.Fingerprint, config.Fingerprint)
	if saved.Status == unapplied || saved.Status == unappliedDeletion {
		config.Status = saved.Status
	} else {
		m.beginConfig()
	}
	return nil
}

// blueprintOf returns the key of a member's version, which the group may no longer have.
func (g *group) blueprintOf(version *gce.ManagedInstanceVersion) (key string, _ error) {
	if version == nil {
		return g.plan().Versions[0], nil
	}
	template, err := g.templates.Resolve(g.c, "managedInstances.version.instanceTemplate", &version.InstanceTemplate, resource.Ref{NeedsURL: true})
	if err != nil {
		return "", err
	}
	if key = keyOf(version.Name, template.ID, hashOverrides(g.manager)); g.plan().Blueprints[key] == nil {
		b := g.draw(api.Convert[gce.InstanceGroupManagerVersion](version))
		g.plans.UpdateIfPresent(g.c, g.planName(), func(plan *groupPlan) { plan.Blueprints[key] = b })
	}
	return key, nil
}

// standInManager has the VMs that say that it made them.
func (s *service) standInManager(c *ctx, _ *item) *manager {
	vms := s.madeBy(c, c.Target)
	m := &manager{InstanceTemplate: c.Target.InGlobal(s.templates.Collection, c.Target.Name).Link(), TargetSize: api.Some(len(vms))}
	var zones []string
	for _, vm := range vms {
		if zones = with(zones, vm.Zone); ownerIn(vm, templateKey).Collection == s.templates.Collection {
			m.InstanceTemplate = ownerIn(vm, templateKey).Link()
		}
	}
	if c.Target.Zone() == "" && len(zones) > 0 {
		m.DistributionPolicy = &gce.DistributionPolicy{TargetShape: "BALANCED"}
		for _, zone := range zones {
			m.DistributionPolicy.Zones = append(m.DistributionPolicy.Zones, &gce.DistributionPolicyZoneConfiguration{Zone: zone})
		}
	}
	return m
}

func (s *service) instanceGroupImport() resource.Import[gce.InstanceGroup] {
	return resource.Import[gce.InstanceGroup]{
		Derived:     []string{"size"},
		Provisional: func(c *ctx, group *gce.InstanceGroup) bool { return s.managerOf(c, group) != nil },
		StandIn:     func(*ctx, *item) *gce.InstanceGroup { return &gce.InstanceGroup{} },
		Prepare: func(c *ctx, _ *gce.InstanceGroup, _ *item) error {
			manager := c.Target.Sibling(s.managers.Collection, c.Target.Name)
			if !c.Exists(manager) && (c.Target.Zone() == "" || len(s.madeBy(c, manager)) > 0) {
				return c.Miss(manager)
			}
			return c.Await(manager)
		},
		Finish: func(c *ctx, group *gce.InstanceGroup, saved *item) error {
			request := new(gce.InstanceGroupsAddInstancesRequest)
			for _, link := range saved.Parts.Members {
				request.Instances = append(request.Instances, &gce.InstanceReference{Instance: link})
			}
			if len(request.Instances) == 0 {
				return nil
			}
			return s.eachRequested(s.addToGroup)(c, group, request)
		},
		Export: func(c *ctx, _ *gce.InstanceGroup, parts *resource.Parts) {
			for m := range s.memberships.All(c, c.Target.Child("", "")) {
				parts.Members = append(parts.Members, m.Instance)
			}
		},
	}
}

// resizeRequestImport keeps a request as a record. The group's size already counts the VMs that it asked for.
func (s *service) resizeRequestImport() resource.Import[resizeRequest] {
	return resource.Import[resizeRequest]{Derived: []string{"state", "status"}, Prepare: func(c *ctx, request *resizeRequest, saved *item) error {
		if !saved.Exported {
			return nil
		}
		if request.State = saved.Message.(*resizeRequest).State; request.State == creating || request.State == accepted {
			request.State = "SUCCEEDED"
		}
		s.resizeRequests.Reinstate(c, request)
		return cmp.Or(resource.CheckName("resource.name", request.Name), resource.ErrFinished)
	}}
}

// autoscalerImport puts an autoscaler under the load that explains its recommendation, so its group keeps its size.
func (s *service) autoscalerImport() resource.Import[gce.Autoscaler] {
	return resource.Import[gce.Autoscaler]{
		Derived: []string{"status", "statusDetails", "recommendedSize", "scalingScheduleStatus"},
		Restore: func(c *ctx, a *gce.Autoscaler, saved *item) error {
			size, signals := saved.Message.(*gce.Autoscaler).RecommendedSize, signalsOf(a.AutoscalingPolicy)
			if err := s.autoscalers.Create(c, a); err != nil || !size.Set || len(signals) == 0 {
				return err
			}
			state := scalingState{Signals: history{{Size: size.Value}}, Recommendations: history{{Size: size.Value}}}
			if first := sortedKeys(signals)[0]; size.Value > a.AutoscalingPolicy.MinNumReplicas.Value {
				state.Load = map[string]float64{first: signals[first].target * float64(size.Value)}
			}
			scalingRecord.Set(c, a, state)
			return nil
		},
	}
}
