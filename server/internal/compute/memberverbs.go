package compute

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/planner"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// maxInstancesPerCall is Google's limit on the members that one call names.
const maxInstancesPerCall = 1000

// selection has the fields of all the requests that name members.
type selection struct {
	Instances    []string `api:"instances"`
	SkipInvalid  bool     `api:"skipInstancesOnValidationError"`
	ForceStop    bool     `api:"forceStop"`
	ForceSuspend bool     `api:"forceSuspend"`
}

func (s *service) defineMemberVerbs() {
	define := func(verb string, order func(g *group, m *member, request *selection) error) {
		s.managers.Define(verb, onGroup(s, func(g *group, request *selection) error {
			return g.eachOf(request, func(m *member) error { return order(g, m, request) })
		}))
	}
	for verb, target := range map[string]string{"deleteInstances": deleted, "abandonInstances": abandoned} {
		define(verb, func(g *group, m *member, _ *selection) error {
			lower(sizeOf(g.manager, m.pool()))
			g.dismiss(m, target)
			return nil
		})
	}
	for verb, move := range map[string]struct{ from, to planner.Pool }{
		"stopInstances": {planner.Serving, planner.Stopped}, "suspendInstances": {planner.Serving, planner.Suspended},
		"startInstances": {planner.Stopped, planner.Serving}, "resumeInstances": {planner.Suspended, planner.Serving},
	} {
		define(verb, func(g *group, m *member, request *selection) error {
			if m.pool() != move.from {
				return apierr.InvalidUsage("The target status of instance %s is %s, and must be %s.", m.Name, m.Target, poolTargets[move.from])
			}
			lower(sizeOf(g.manager, move.from))
			*sizeOf(g.manager, move.to)++
			g.edit(m, func(m *member) {
				m.Hurry = request.ForceStop || request.ForceSuspend
				m.transfer(poolTargets[move.to])
			})
			return checkSizes(g.c, g.manager)
		})
	}
	define("recreateInstances", func(g *group, m *member, _ *selection) error {
		return g.updateOnRequest(m, actionLimits{minimal: "REPLACE"})
	})
	s.managers.Define("applyUpdatesToInstances", onGroup(s, (*group).applyUpdates))
	s.managers.Define("createInstances", onGroup(s, (*group).createInstances))
	s.managers.Define("adoptInstances", onGroup(s, (*group).adoptInstances))
}

// eachOf visits the members that a request names, once each.
func (g *group) eachOf(request *selection, visit func(*member) error) error {
	if count := len(request.Instances); count == 0 || count > maxInstancesPerCall {
		return apierr.Invalid("instances", "", "Between 1 and %d instances must be specified; found %d.", maxInstancesPerCall, count)
	}
	seen := map[name]bool{}
	for i, reference := range request.Instances {
		field := fmt.Sprintf("instances[%d]", i)
		n, err := g.parseMember(field, reference)
		if err != nil {
			return err
		}
		switch m := g.find(n.Name); {
		case seen[n]:
		case m == nil || m.Zone != n.Zone():
			err = g.skipOrRefuse(request, n, apierr.NotMember(n, g.c.Target))
		case m.pool() == planner.Leaving:
			err = g.skipOrRefuse(request, n, apierr.Invalid(field, reference, "The instance is already being deleted or abandoned."))
		default:
			err = visit(m)
		}
		if seen[n] = true; err != nil {
			return err
		}
	}
	return nil
}

// skipOrRefuse turns a refusal into a warning if the request asks for that. gcloud finds skipped instances by these keys.
func (g *group) skipOrRefuse(request *selection, instance name, refusal *apierr.Error) error {
	if !request.SkipInvalid {
		return refusal
	}
	g.c.Warn(&gce.Warning{Code: "NOT_CRITICAL_ERROR", Message: refusal.Message, Data: []*gce.WarningData{
		{Key: "instance", Value: instance.String()}, {Key: "validation_error", Value: refusal.Code},
	}})
	return nil
}

// parseMember reads a reference to a VM in the group's zone or region. A queued member goes by its bare name.
func (g *group) parseMember(field, reference string) (name, error) {
	if m := g.find(reference); m != nil && m.Batch != "" {
		return g.instanceOf(m), nil
	}
	n, err := g.instances.Parse(g.c, field, reference, resource.Ref{NeedsURL: true})
	if err == nil && (n.Zone() == "" || n.Region() != g.c.Target.Region() || cmp.Or(g.c.Target.Zone(), n.Zone()) != n.Zone()) {
		return n, apierr.Invalid(field, reference, "The instance must be in %s, as the group is.", g.c.Target.Scope)
	}
	return n, err
}

func (g *group) applyUpdates(request *gce.InstanceGroupManagersApplyUpdatesRequest) error {
	limits := actionLimits{request.MinimalAction, request.MostDisruptiveAllowedAction, request.AllowedActions}
	switch err := limits.check(""); {
	case err != nil:
		return err
	case !request.AllInstances.Value:
		return g.eachOf(&selection{Instances: request.Instances}, func(m *member) error { return g.updateOnRequest(m, limits) })
	case len(request.Instances) > 0:
		return apierr.Invalid("instances", "", "Instances cannot be specified together with allInstances.")
	}
	for _, m := range g.all() {
		if m.pool() == planner.Leaving {
			continue
		}
		if err := g.updateOnRequest(m, limits); err != nil {
			return err
		}
	}
	return nil
}

// updateOnRequest brings a member up to date at once, whatever the budgets. A replacement keeps its name.
func (g *group) updateOnRequest(m *member, limits actionLimits) error {
	version := g.versionFor(m)
	how, allowed := limits.choose(g.plan().needs(m, version))
	if !allowed {
		return apierr.Invalid("mostDisruptiveAllowedAction", limits.mostDisruptive, "The update of instance %s needs the action %s.", m.Name, how)
	}
	g.edit(m, func(m *member) { m.update(g.plan().Versions[version], how) })
	return nil
}

func (g *group) createInstances(request *gce.InstanceGroupManagersCreateInstancesRequest) error {
	if g.manager.UpdatePolicy.InstanceRedistributionType == proactive {
		return apierr.ConditionNotMet("CreateInstances can be used only when instance redistribution is disabled (set to NONE).")
	}
	return g.addNamed("instances", request.Instances, member{})
}

// grow raises the target size for members that the caller is about to add.
func (g *group) grow(field string, by int) error {
	if by < 1 {
		return apierr.Required(field)
	}
	g.manager.TargetSize.Value += by
	return checkSizes(g.c, g.manager)
}

// addNamed adds a member like a model for each configuration.
func (g *group) addNamed(field string, configs []*instanceConfig, model member) error {
	if err := g.grow(field, len(configs)); err != nil {
		return err
	}
	for i, config := range configs {
		zones, err := g.checkConfig(fmt.Sprintf("%s[%d]", field, i), config, zonesOfGroup(g.manager))
		if err != nil {
			return err
		}
		if holder, taken := g.holder(config.Name); taken {
			return apierr.AlreadyExists(holder)
		}
		m, place := model, g.place()
		if m.Name, m.Config = config.Name, config; !slices.Contains(zones, zonesOfGroup(g.manager)[place.Zone]) {
			m.Zone = zones[0]
		}
		m.beginConfig()
		g.add(&m, place)
	}
	return nil
}

// adoptInstances takes VMs in as they are. They count as made from the current version.
func (g *group) adoptInstances(request *gce.RegionInstanceGroupManagersAdoptInstancesRequest) error {
	if len(request.Instances) == 0 {
		return apierr.Required("instances")
	}
	for i, config := range request.Instances {
		field := fmt.Sprintf("instances[%d]", i)
		n, _ := g.holder(config.Name)
		vm := g.instances.Get(g.c, n)
		switch {
		case vm == nil || g.c.Exists(n.Sibling(g.members.Collection, n.Name)):
			return apierr.Invalid(field+".name", config.Name, "Must be an instance in one of the group's zones that no group manages.")
		case g.c.Busy(n):
			return apierr.NotReady(n)
		case vm.DeletionProtection.Value:
			return apierr.Invalid(field+".name", config.Name, "The instance is protected against deletion.")
		}
		if _, err := g.checkConfig(field, config, []string{n.Zone()}); err != nil {
			return err
		}
		m := &member{Name: n.Name, Zone: n.Zone(), Action: adopting, Target: targetOf(vm), Reconsider: true}
		*sizeOf(g.manager, m.pool())++
		g.add(m, g.place())
		g.edit(m, func(m *member) {
			g.tending(m).adopt(vm)
			if config.PreservedState != nil {
				m.Config, m.ConfigNeeds = config, g.configNeeds(m, config.PreservedState)
			}
		})
		g.instances.UpdateIfPresent(g.c, n, func(vm *gce.Instance) {
			overlayMetadata(vm.Metadata, map[string]string{creatorKey: numberedPath(g.c.Target)})
			vm.Metadata.Fingerprint = metadataFingerprint(vm.Metadata.Items)
		})
	}
	return checkSizes(g.c, g.manager)
}
