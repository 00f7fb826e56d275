package compute

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The metadata by which a member names its template and its group.
const templateKey, creatorKey = "instance-template", "created-by"

// groupPlan is what a group knows and the API does not show. It has the same name as the manager.
type groupPlan struct {
	ID api.Opt[uint64] `api:"id"`
	// Blueprints is those that a version or a member has, by key. Versions is the key of each version.
	Blueprints map[string]*blueprint `api:"blueprints"`
	Versions   []string              `api:"versions"`
	// Numbered is how many names have been made from a base name with hashes.
	Numbered int                              `api:"numbered"`
	Errors   []*gce.InstanceManagedByIgmError `api:"errors"`
}

// blueprint is a version of a group, with the all-instances configuration laid over it. It is a copy,
// so members can still be repaired and compared when their template has been deleted.
type blueprint struct {
	Version    *gce.ManagedInstanceVersion `api:"version"`
	TemplateID api.Opt[uint64]             `api:"templateId"`
	Properties *gce.InstanceProperties     `api:"properties"`
	// Overrides is a hash of the all-instances configuration, and Revision is when that was set.
	Overrides string `api:"overrides"`
	Revision  string `api:"revision"`
	// Needs is the disruption that would bring a VM from this blueprint to each of the group's versions.
	Needs []disruption `api:"needs"`
}

func (g *group) planName() name { return g.c.Target.Sibling(g.plans.Collection, g.c.Target.Name) }

func (g *group) plan() *groupPlan { return g.plans.Get(g.c, g.planName()) }

// builtFrom returns the blueprint of a member's VM, or the one that it will have if it has none.
func (g *group) builtFrom(m *member) *blueprint {
	return g.plan().Blueprints[cmp.Or(m.Built, m.Blueprint)]
}

// numberedPath is a resource's path with its project's number, as Google writes it in metadata.
func numberedPath(n name) string {
	n.Project = projectNumber(n.Project)
	return n.String()
}

func hashOverrides(m *manager) string {
	return resource.Fingerprint(string(api.Encode(overridesOf(m), api.AnyVersion)))
}

// publish makes the blueprints of a new or changed group, and drops those that nothing has any more.
func (g *group) publish(before *manager) error {
	status := ensure(&g.manager.Status.AllInstancesConfig)
	if hashOverrides(g.manager) != hashOverrides(cmp.Or(before, &manager{})) {
		status.CurrentRevision = g.c.Timestamp()
	}
	blueprints, versions := map[string]*blueprint{}, []string{}
	for _, m := range g.census().samples {
		blueprints[m.Blueprint], blueprints[cmp.Or(m.Built, m.Blueprint)] = new(*g.plan().Blueprints[m.Blueprint]), new(*g.builtFrom(m))
	}
	for _, version := range g.manager.Versions {
		b := g.draw(version)
		key := keyOf(version.Name, b.TemplateID, b.Overrides)
		if !slices.Contains(g.plan().Versions, key) {
			if err := g.checkBuildable(b); err != nil {
				return err
			}
		}
		blueprints[key], versions = b, append(versions, key)
	}
	for _, b := range blueprints {
		b.Needs = nil
		for _, key := range versions {
			b.Needs = append(b.Needs, disruptionBetween(b.Properties, blueprints[key].Properties))
		}
	}
	g.plans.UpdateIfPresent(g.c, g.planName(), func(plan *groupPlan) { plan.Blueprints, plan.Versions = blueprints, versions })
	return nil
}

func keyOf(versionName string, templateID api.Opt[uint64], overrides string) string {
	return resource.Fingerprint(versionName, strconv.FormatUint(templateID.Value, 10), overrides)
}

func (g *group) draw(version *gce.InstanceGroupManagerVersion) *blueprint {
	n, overrides := resource.NameOf(version.InstanceTemplate), overridesOf(g.manager)
	template := g.templates.Get(g.c, n)
	properties := api.Clone(template.Properties)
	for key, value := range overrides.Labels {
		setEntry(&properties.Labels, key, value)
	}
	metadata := map[string]string{templateKey: numberedPath(n), creatorKey: numberedPath(g.c.Target)}
	maps.Copy(metadata, overrides.Metadata)
	overlayMetadata(properties.Metadata, metadata)
	return &blueprint{
		Version: &gce.ManagedInstanceVersion{Name: version.Name, InstanceTemplate: version.InstanceTemplate}, TemplateID: template.ID,
		Properties: properties, Overrides: hashOverrides(g.manager), Revision: g.manager.Status.AllInstancesConfig.CurrentRevision,
	}
}

// checkBuildable refuses a template from which no VM could ever be made here, such as one whose subnetwork
// is in another region. What may pass, such as a quota or a disk in use, is left for members to report.
func (g *group) checkBuildable(b *blueprint) error {
	c := g.c.At(g.c.Target.InZone(zonesOfGroup(g.manager)[0], "instances", g.freeName("dry-run")))
	vm := instanceFrom(c, g.choices(b)[0])
	for _, nic := range vm.NetworkInterfaces {
		nic.NetworkIP, nic.AccessConfigs = "", nil
	}
	vm.Name = c.Target.Name
	err := c.Rehearse(func() error { return g.instances.Insert(c, vm) })
	switch refusal := apierr.As(err); {
	case refusal == nil || refusal.Code == "UNIMPLEMENTED":
		return err
	case refusal.Deferred || refusal.Code == "RESOURCE_IN_USE_BY_ANOTHER_RESOURCE" || refusal.Code == "RESOURCE_NOT_READY":
		return nil
	}
	cause := apierr.Reword(err, renamedTo("instance"))
	return apierr.Invalid("resource.instanceTemplate", b.Version.InstanceTemplate, "Unable to create an instance from instanceTemplate %s in zone %s: %s",
		resource.NameOf(b.Version.InstanceTemplate), c.Target.Zone(), cause)
}

// choices returns the properties to try for a new VM, best first.
func (g *group) choices(b *blueprint) []*gce.InstanceProperties {
	if g.manager.InstanceFlexibilityPolicy == nil {
		return []*gce.InstanceProperties{b.Properties}
	}
	return rankChoices(b.Properties, api.Convert[gce.InstanceFlexibilityPolicy](g.manager.InstanceFlexibilityPolicy))
}
