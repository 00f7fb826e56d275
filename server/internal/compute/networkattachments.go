package compute

import (
	"slices"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareNetworkAttachments() {
	s.networkAttachments = resource.Declare(s.registry, resource.Kind[gce.NetworkAttachment]{
		Collection: "networkAttachments", Noun: "network_attachment", Standard: crud | resource.Patch | resource.IAM,
		Shared: true, OperationPrefix: resource.ByMethod, Quota: "NETWORK_ATTACHMENTS", Immutable: []string{"connectionPreference"},
		Refs:         []resource.Ref{{Field: "subnetworks", To: "subnetworks", SameScope: true, Required: true}},
		Check:        s.checkNetworkAttachment,
		UsersChanged: s.listAttachedInterfaces,
		Import:       networkAttachmentImport(),
	})
	ReportSubnetsOf(Platform{s}, s.networkAttachments, nil)
}

func (s *service) checkNetworkAttachment(c *ctx, attachment *gce.NetworkAttachment) error {
	switch {
	case attachment.ConnectionPreference == "" || attachment.ConnectionPreference == "INVALID":
		return apierr.Required("resource.connectionPreference")
	case attachment.ConnectionPreference == "ACCEPT_AUTOMATIC" && len(attachment.ProducerAcceptLists)+len(attachment.ProducerRejectLists) > 0:
		return apierr.Invalid("resource.connectionPreference", attachment.ConnectionPreference, "Accept and reject lists need ACCEPT_MANUAL.")
	}
	subnet, err := s.resolveSubnet(c, "resource.subnetworks[0]", &attachment.Subnetworks[0])
	if err == nil {
		attachment.Network = subnet.Network
	}
	return err
}

// enterAttachment puts an interface in the subnetwork of its attachment, if that accepts the VM's project.
func (s *service) enterAttachment(c *ctx, field string, nic *gce.NetworkInterface) error {
	field += ".networkAttachment"
	attachment, err := s.networkAttachments.Resolve(c, field, &nic.NetworkAttachment, resource.Ref{SameScope: true})
	if err != nil {
		return err
	}
	isOurs := func(project string) bool { return resource.IsProject(project, c.Target.Project) }
	switch {
	case len(nic.AccessConfigs) > 0:
		return apierr.Invalid(field, nic.NetworkAttachment, "An interface with a network attachment cannot have an external address.")
	case c.Restoring(): // the lists may have changed since it was accepted
		return nil
	case slices.ContainsFunc(attachment.ProducerRejectLists, isOurs),
		attachment.ConnectionPreference == "ACCEPT_MANUAL" && !slices.ContainsFunc(attachment.ProducerAcceptLists, isOurs):
		return apierr.Invalid(field, nic.NetworkAttachment, "The network attachment does not accept connections from the project '%s'.", c.Target.Project)
	}
	nic.Network, nic.Subnetwork = "", attachment.Subnetworks[0]
	return nil
}

func (s *service) listAttachedInterfaces(c *ctx, attachment *gce.NetworkAttachment) {
	attachment.ConnectionEndpoints = nil
	for _, link := range c.UsersIn(c.Target, s.instances.Collection) {
		n := resource.NameOf(link)
		for _, nic := range s.instances.Get(c, n).NetworkInterfaces {
			if subnet := resource.Follow[gce.Subnetwork](c, nic.Subnetwork); nic.NetworkAttachment == attachment.SelfLink && subnet != nil {
				attachment.ConnectionEndpoints = append(attachment.ConnectionEndpoints, &gce.NetworkAttachmentConnectedEndpoint{
					Status: "ACCEPTED", ProjectIDOrNum: projectNumber(n.Project),
					IPAddress: nic.NetworkIP, Subnetwork: nic.Subnetwork, SubnetworkCidrRange: subnet.IPCidrRange,
				})
			}
		}
	}
}
