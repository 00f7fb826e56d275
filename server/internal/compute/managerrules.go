package compute

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	proactive = "PROACTIVE"
	paginated = "PAGINATED"

	// maxZonalSize doubles for a regional group, and again for one whose list of members is paged.
	maxZonalSize = 1000
	// maxDelaySec bounds the initial delays and minReadySec.
	maxDelaySec      = 3600
	defaultZoneCount = 3
	baseNamePattern  = `[a-z](([-a-z0-9]{0,57})|([-a-z0-9]{0,51}-#{1,10}(\[[0-9]{1,10}\])?))`
)

// checkIdentity checks the base name, and gives the group the account that it acts as.
func checkIdentity(c *ctx, m *manager) error {
	orDefault(&m.ServiceAccount, projectNumber(c.Target.Project)+"@cloudservices.gserviceaccount.com")
	if !api.Matches(baseNamePattern, m.BaseInstanceName) {
		return apierr.NoMatch("resource.baseInstanceName", m.BaseInstanceName, baseNamePattern)
	}
	return nil
}

func zonesOfGroup(m *manager) (zones []string) {
	if m.DistributionPolicy == nil {
		return []string{resource.LastName(m.Zone)}
	}
	for _, configuration := range m.DistributionPolicy.Zones {
		zones = append(zones, resource.LastName(configuration.Zone))
	}
	return zones
}

func checkDistribution(c *ctx, m *manager) error {
	const field, redistribution = "resource.distributionPolicy", "resource.updatePolicy.instanceRedistributionType"
	update := ensure(&m.UpdatePolicy)
	switch {
	case m.Region == "" && m.DistributionPolicy != nil:
		return apierr.Invalid(field, "", "Only a regional managed instance group can have a distribution policy.")
	case m.Region == "" && update.InstanceRedistributionType == proactive:
		return apierr.Invalid(redistribution, proactive, "Only a regional managed instance group can redistribute instances.")
	case m.Region == "":
		return nil
	case m.DistributionPolicy != nil && m.DistributionPolicy.TargetShape == "" && len(m.DistributionPolicy.Zones) == 0:
		return apierr.Invalid(field, "", "Distribution policy cannot be empty.")
	}
	policy, offered := ensure(&m.DistributionPolicy), c.Catalog().FindRegion(c.Target.Region()).ZoneNames()
	if len(policy.Zones) == 0 { // Google's recorded choice in us-central1 is b, c and f
		for _, zone := range offered[max(0, len(offered)-defaultZoneCount):] {
			policy.Zones = append(policy.Zones, &gce.DistributionPolicyZoneConfiguration{Zone: zone})
		}
	}
	for i, configuration := range policy.Zones {
		field, zone := fmt.Sprintf("%s.zones[%d].", field, i), resource.LastName(configuration.Zone)
		if !slices.Contains(offered, zone) {
			return apierr.Invalid(field+"zone", configuration.Zone, "Must be a zone of region %s, and be listed once.", c.Target.Region())
		}
		if err := checkAmount(field+"maxSize", configuration.MaxSize); err != nil {
			return err
		}
		configuration.Zone, offered = zoneLink(c.Target.Project, zone), without(offered, zone)
	}
	if orDefault(&policy.TargetShape, "EVEN"); policy.TargetShape != "EVEN" {
		if orDefault(&update.InstanceRedistributionType, "NONE"); update.InstanceRedistributionType == proactive {
			return apierr.Invalid(redistribution, proactive, "Instance redistribution must be NONE when the target shape is %s.", policy.TargetShape)
		}
	}
	orDefault(&update.InstanceRedistributionType, proactive)
	return nil
}

// checkSingleZone refuses the shape ANY_SINGLE_ZONE for a group that has spread.
func (g *group) checkSingleZone() error {
	samples := g.census().samples
	if g.shape() == "ANY_SINGLE_ZONE" && slices.ContainsFunc(samples, func(m *member) bool { return m.Zone != samples[0].Zone }) {
		return apierr.Invalid("resource.distributionPolicy.targetShape", g.shape(), "The group has instances in more than one zone.")
	}
	return nil
}

func maxSizeOf(m *manager) int {
	limit := maxZonalSize
	if m.Region != "" {
		limit *= 2
	}
	if m.ListManagedInstancesResults == paginated {
		limit *= 2
	}
	return limit
}

// checkSizes counts members on standby towards the limit.
func checkSizes(_ *ctx, m *manager) error {
	limit, stopped, suspended := maxSizeOf(m), m.TargetStoppedSize.Value, m.TargetSuspendedSize.Value
	err := cmp.Or(
		apierr.InRange("resource.targetStoppedSize", stopped, 0, limit),
		apierr.InRange("resource.targetSuspendedSize", suspended, 0, limit-stopped),
		apierr.InRange("resource.targetSize", m.TargetSize.Value, 0, limit-stopped-suspended),
		apierr.InRange("resource.standbyPolicy.initialDelaySec", m.StandbyPolicy.InitialDelaySec.Value, 0, maxDelaySec))
	if room := roomInZones(m, m.TargetSize.Value); err == nil && room < m.TargetSize.Value {
		return apierr.Invalid("resource.targetSize", m.TargetSize.Value, "The maximum sizes of the group's zones allow only %d instances.", room)
	}
	return err
}

func (s *service) checkVersions(c *ctx, m *manager) error {
	sized := only(m.Versions, func(version *gce.InstanceGroupManagerVersion) bool { return isGiven(version.TargetSize) })
	switch {
	case len(m.Versions) == 0:
		return apierr.Required("resource.instanceTemplate")
	case len(m.Versions) > 2:
		return apierr.Invalid("resource.versions", "", "A managed instance group can have at most 2 versions.")
	case len(sized) != len(m.Versions)-1:
		return apierr.Invalid("resource.versions", "", "Exactly one version must leave the targetSize field unset.")
	}
	for i, version := range m.Versions {
		field, first := fmt.Sprintf("resource.versions[%d].", i), m.Versions[0]
		switch {
		case version.InstanceTemplate == "":
			return apierr.Required(field + "instanceTemplate")
		case i > 0 && version.Name == first.Name && (version.Name != "" || version.InstanceTemplate == first.InstanceTemplate):
			return apierr.Invalid(field+"name", version.Name, "Each version must appear only once, and have a name of its own.")
		}
		template, err := s.resolveTemplate(c, field+"instanceTemplate", version.InstanceTemplate)
		if err := cmp.Or(err, checkAmount(field+"targetSize", version.TargetSize)); err != nil {
			return err
		}
		if scheduling := template.Properties.Scheduling; scheduling.ProvisioningModel == spot && scheduling.InstanceTerminationAction == "DELETE" {
			return apierr.Unsupported("Spot virtual machines with termination action set to DELETE cannot be used with Managed Instance Groups.")
		}
		if !isGiven(version.TargetSize) {
			m.InstanceTemplate = version.InstanceTemplate
		}
	}
	return nil
}

func (s *service) checkAutohealing(c *ctx, m *manager) error {
	if len(m.AutoHealingPolicies) > 1 {
		return apierr.Invalid("resource.autoHealingPolicies", "", "Only one autohealing policy can be specified.")
	}
	for _, policy := range m.AutoHealingPolicies {
		const field = "resource.autoHealingPolicies[0]."
		policy.InitialDelaySec.Default(0)
		if err := apierr.InRange(field+"initialDelaySec", policy.InitialDelaySec.Value, 0, maxDelaySec); err != nil || policy.HealthCheck == "" {
			return err
		}
		n := resource.NameOf(policy.HealthCheck)
		if check, current := s.healthChecks[n.Collection](c, n).(*gce.HealthCheck); current && len(check.SourceRegions) > 0 {
			return apierr.Invalid(field+"healthCheck", policy.HealthCheck, "A health check with source regions cannot be used for autohealing.")
		}
		if cmp.Or(n.Region(), c.Target.Region()) != c.Target.Region() {
			return apierr.Invalid(field+"healthCheck", policy.HealthCheck, "A regional health check must be in the region of the group.")
		}
	}
	return nil
}

func checkPools(c *ctx, m *manager) error {
	for i, pool := range m.TargetPools {
		if resource.NameOf(pool).Region() != c.Target.Region() {
			return apierr.Invalid(fmt.Sprintf("resource.targetPools[%d]", i), pool, "The target pool must be in the region of the group.")
		}
	}
	m.TargetPools = with(nil, m.TargetPools...)
	return nil
}

func overridesOf(m *manager) *gce.InstancePropertiesPatch {
	if m.AllInstancesConfig == nil || m.AllInstancesConfig.Properties == nil {
		return &gce.InstancePropertiesPatch{}
	}
	return m.AllInstancesConfig.Properties
}

// checkOverrides checks what a group lays over its templates.
func checkOverrides(c *ctx, m *manager) error {
	const field = "resource.allInstancesConfig.properties."
	overrides := overridesOf(m)
	if err := cmp.Or(apierr.Join(resource.CheckLabels(field+"labels", overrides.Labels)), checkMetadataEntries(field+"metadata", overrides.Metadata)); err != nil {
		return err
	}
	flexibility := cmp.Or(m.InstanceFlexibilityPolicy, &gce.InstanceGroupManagerInstanceFlexibilityPolicy{})
	if flexibility.ProvisioningModelMix != nil || flexibility.Constraints != nil {
		return apierr.Unimplemented("the provisioningModelMix or the constraints of an instanceFlexibilityPolicy")
	}
	for _, key := range sortedKeys(flexibility.InstanceSelections) {
		for _, machineType := range flexibility.InstanceSelections[key].MachineTypes {
			if found, _ := c.Catalog().FindMachine(c.Target.Region(), machineType); found == nil || strings.Contains(machineType, "/") {
				return apierr.Invalid("resource.instanceFlexibilityPolicy.instanceSelections", machineType, "Must be the name of an existing machine type.")
			}
		}
	}
	return nil
}
