package compute

import (
	"strconv"
	"time"

	"github.com/gcesim/gcesim/fixtures/catalog"
	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareProjects() {
	s.projects = resource.Declare(s.registry, resource.Kind[gce.Project]{
		Resources: []string{"projects"},
		Terms:     resource.ProjectTerms,
		Level:     resource.Stored, Simulates: []string{"get", "setCommonInstanceMetadata", "setDefaultNetworkTier"},
		Create:         s.createProject,
		Import:         s.projectImport(),
		OperationTypes: map[string]string{"setCommonInstanceMetadata": "compute.projects.setCommonInstanceMetadata"},
	})
	s.registry.Projects = s.projects
	s.projects.DefinePort()
	resource.Answer(s.projects, "get", func(c *ctx, stored *gce.Project) (*gce.Project, error) {
		project := *stored
		project.Quotas = c.Quotas("")
		return &project, nil
	})
	setMetadata := resource.Change(5*time.Second, s.setCommonMetadata)
	setMetadata.Describe = func(operation *gce.Operation) {
		ensure(&operation.SetCommonInstanceMetadataOperationMetadata).ClientOperationID = operation.Name
	}
	s.projects.Define("setCommonInstanceMetadata", setMetadata)
	s.projects.Define("setDefaultNetworkTier", resource.Change(time.Second, func(_ *ctx, project *gce.Project, request *gce.ProjectsSetDefaultNetworkTierRequest) error {
		return setRequired("networkTier", &project.DefaultNetworkTier, request.NetworkTier)
	}))
	s.projects.Define("setCloudArmorTier", resource.Change(time.Second, func(_ *ctx, project *gce.Project, request *gce.ProjectsSetCloudArmorTierRequest) error {
		return setRequired("cloudArmorTier", &project.CloudArmorTier, request.CloudArmorTier)
	}))
	s.projects.Define("setManagedProtectionTier", resource.Change(time.Second, func(_ *ctx, project *gce.Project, request *gce.ProjectsSetManagedProtectionTierRequest) error {
		return setRequired("managedProtectionTier", &project.ManagedProtectionTier, request.ManagedProtectionTier)
	}))
	s.projects.Define("setUsageExportBucket", resource.Change(time.Second, func(_ *ctx, project *gce.Project, location *gce.UsageExportLocation) error {
		if project.UsageExportLocation = location; location.BucketName == "" {
			project.UsageExportLocation = nil
		}
		return nil
	}))
	s.defineSharedVPC()
}

func setRequired(field string, setting *string, value string) error {
	if *setting = value; value == "" {
		return apierr.Required(field)
	}
	return nil
}

// defaultTier returns the network tier of an external address for c.Target. What is global has no choice.
func (s *service) defaultTier(c *ctx) string {
	if c.Target.Scope == resource.Global {
		return premiumTier
	}
	return s.projects.Get(c, name{Project: c.Target.Project}).DefaultNetworkTier
}

func (s *service) createProject(c *ctx, project *gce.Project) error {
	project.CommonInstanceMetadata = &gce.Metadata{Fingerprint: metadataFingerprint(nil)}
	project.DefaultServiceAccount = DefaultServiceAccount(project.Name)
	project.DefaultNetworkTier = premiumTier
	project.VmDnsSetting = "ZONAL_ONLY"
	project.CloudArmorTier = "CA_STANDARD"
	project.XpnProjectStatus = notXpnHost
	if catalog.IsImageProject(project.Name) {
		return nil
	}
	return s.createDefaultNetwork(c)
}

// DefaultServiceAccount returns the email address of the one that a project comes with.
func DefaultServiceAccount(project string) string {
	return projectNumber(project) + "-compute@developer.gserviceaccount.com"
}

func projectNumber(project string) string {
	return strconv.FormatUint(resource.ProjectNumber(project), 10)
}

func (s *service) createDefaultNetwork(c *ctx) error {
	network := c.Target.InGlobal("networks", defaultNetwork)
	s.networks.Add(c, network, &gce.Network{
		Name: network.Name, Description: api.Some("Default network for the project"), AutoCreateSubnetworks: api.Some(true),
	})
	allow := func(name, description, from string, allowed ...*gce.FirewallAllowed) {
		s.firewalls.Add(c, network.Sibling("firewalls", name), &gce.Firewall{
			Name: name, Description: api.Some(description), Network: network.Link(), Priority: api.Some(65534),
			SourceRanges: []string{from}, Allowed: allowed,
		})
	}
	ports := func(protocol string, ports ...string) *gce.FirewallAllowed {
		return &gce.FirewallAllowed{IPProtocol: protocol, Ports: ports}
	}
	allow("default-allow-icmp", "Allow ICMP from anywhere", anywhere, ports("icmp"))
	allow("default-allow-internal", "Allow internal traffic on the default network", autoModeRange.String(),
		ports("tcp", "0-65535"), ports("udp", "0-65535"), ports("icmp"))
	allow("default-allow-rdp", "Allow RDP from anywhere", anywhere, ports("tcp", "3389"))
	allow("default-allow-ssh", "Allow SSH from anywhere", anywhere, ports("tcp", "22"))
	return s.networks.Update(c, network, s.populateNetwork)
}

func (s *service) setCommonMetadata(c *ctx, project *gce.Project, metadata *gce.Metadata) error {
	before := project.CommonInstanceMetadata
	if metadata.Fingerprint != "" && !resource.SameFingerprint(metadata.Fingerprint, before.Fingerprint) {
		return apierr.ConditionNotMet(staleMetadata)
	}
	if err := checkMetadata("resource", metadata); err != nil {
		return err
	}
	project.CommonInstanceMetadata = metadata
	if *effectiveMetadata(before, nil) == *effectiveMetadata(metadata, nil) {
		return nil
	}
	for _, vm := range s.instances.InProject(c) {
		if err := s.instances.Update(c, vm, s.refreshEffectiveMetadata); err != nil {
			return err
		}
	}
	return nil
}
