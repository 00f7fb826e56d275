package balancing

import (
	"cmp"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareMirrorings() {
	kind := resource.Declare(s.registry, resource.Kind[gce.PacketMirroring]{
		Collection: "packetMirrorings", Noun: "packet_mirroring", Standard: standard | resource.Patch, Level: resource.Stored, Quota: "PACKET_MIRRORINGS",
		Refs: []resource.Ref{
			{Field: "network.url", To: "networks", Required: true},
			{Field: "collectorIlb.url", To: "forwardingRules", SameScope: true, Required: true, Only: resource.Where(
				func(rule *gce.ForwardingRule) bool { return rule.IsMirroringCollector.Value }, "The forwarding rule must have isMirroringCollector set.")},
			{Field: "mirroredResources.subnetworks.url", To: "subnetworks", SameScope: true},
			{Field: "mirroredResources.instances.url", To: "instances", SameScope: true, Weak: true},
		},
		Defaults: func(mirroring *gce.PacketMirroring) {
			mirroring.Priority.Default(1000)
			api.Default(&mirroring.Enable, "TRUE")
			if mirroring.Filter != nil {
				api.Default(&mirroring.Filter.Direction, "BOTH")
			}
		},
		Check: checkMirroring,
		Changed: func(_ *ctx, before, after *gce.PacketMirroring) error {
			if before.Network.URL != after.Network.URL {
				return apierr.Invalid("resource.network.url", after.Network.URL, "The field cannot be modified.")
			}
			return nil
		},
	})
	compute.ReportSubnetsOf(s.platform, kind, nil)
}

func checkMirroring(c *ctx, mirroring *gce.PacketMirroring) error {
	sources := cmp.Or(mirroring.MirroredResources, &gce.PacketMirroringMirroredResourceInfo{})
	if len(sources.Instances)+len(sources.Subnetworks)+len(sources.Tags) == 0 {
		return apierr.Required("resource.mirroredResources")
	}
	ranges := cmp.Or(mirroring.Filter, &gce.PacketMirroringFilter{}).CidrRanges
	if i := slices.IndexFunc(ranges, not(compute.IsRange)); i >= 0 {
		return apierr.Invalid("resource.filter.cidrRanges", ranges[i], "Must be an IP address or a CIDR range.")
	}
	mirroring.Network.CanonicalURL, mirroring.CollectorIlb.CanonicalURL = c.LinkByID(mirroring.Network.URL), c.LinkByID(mirroring.CollectorIlb.URL)
	for _, vm := range sources.Instances {
		vm.CanonicalURL = c.LinkByID(vm.URL)
	}
	for _, subnet := range sources.Subnetworks {
		subnet.CanonicalURL = c.LinkByID(subnet.URL)
	}
	return cmp.Or(api.Within("resource.priority", mirroring.Priority, 0, 65535), resource.CheckNames("resource.mirroredResources.tags", sources.Tags))
}
