package compute

import (
	"net/http"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// Notice is what Google has told a guest is happening to its VM. It lasts until the VM next boots.
type Notice string

// Those of maintenance are spelled as the metadata server gives them.
const (
	Preempted   Notice = "PREEMPTED"
	Migrating   Notice = "MIGRATE_ON_HOST_MAINTENANCE"
	Terminating Notice = "TERMINATE_ON_HOST_MAINTENANCE"

	noticeRecord resource.Record[Notice] = "notice"
)

// Google's limits on a guest attribute.
const (
	maxAttributeKey   = 128
	maxAttributeValue = 256 << 10
	attributePattern  = `[-\w]+/[-\w]+`
)

func notify(notice Notice) vmStage {
	return vmStage{Run: func(c *ctx, vm *gce.Instance) error {
		noticeRecord.Set(c, vm, notice)
		return nil
	}}
}

func withdrawNotice(c *ctx, vm *gce.Instance) error {
	noticeRecord.Clear(c, vm)
	return nil
}

// Guest is a VM as a program on it sees it. What it returns is shared, and lasts for its transaction.
type Guest struct {
	*gce.Instance
	s *service
	c *ctx
}

// Guest finds a VM. A name with no scope is looked for in every zone of its project.
func (p Platform) Guest(c *ctx, n name) (Guest, error) {
	if n.Scope == "" {
		var found []name
		for _, zone := range c.Catalog().ZoneNames() {
			if candidate := n.InZone(zone, p.s.instances.Collection, n.Name); c.Exists(candidate) {
				found = append(found, candidate)
			}
		}
		if len(found) > 1 {
			return Guest{}, apierr.BadRequest("Both '%s' and '%s' have that name, so give its zone.", found[0], found[1])
		}
		n = append(found, n)[0]
	}
	vm := p.s.instances.Get(c, n)
	if vm == nil {
		return Guest{}, apierr.NotFound(n)
	}
	return Guest{vm, p.s, c.At(n)}, nil
}

// Notice returns the one in force, or "".
func (g Guest) Notice() Notice { return noticeRecord.Get(g.c, g.Instance) }

// Disk returns the disk behind an attachment, or nil for a local SSD.
func (g Guest) Disk(attached *gce.AttachedDisk) *gce.Disk {
	if isScratch(attached) {
		return nil
	}
	return g.s.disks.Get(g.c, resource.NameOf(attached.Source))
}

// Link returns the network and the subnetwork of an interface.
func (g Guest) Link(nic *gce.NetworkInterface) (*gce.Network, *gce.Subnetwork) {
	return g.s.networks.Get(g.c, resource.NameOf(nic.Network)), g.s.subnetworks.Get(g.c, resource.NameOf(nic.Subnetwork))
}

// Attributes returns the guest attributes by namespace/key, unless they are not enabled.
func (g Guest) Attributes() ([]*gce.GuestAttributesEntry, error) {
	if !hasGuestAttributes(g.Instance) {
		return nil, apierr.New(http.StatusForbidden, "forbidden", "", "Guest attributes endpoint access is disabled.")
	}
	return attributesOf(g.c, g.Instance), nil
}

// SetAttribute writes the guest attribute at namespace/key, or deletes it if value is nil.
func (g Guest) SetAttribute(path string, value *string) error {
	if _, err := g.Attributes(); err != nil {
		return err
	}
	attributes := attributesRecord.Get(g.c, g.Instance)
	switch _, exists := attributes[path]; {
	case !api.Matches(attributePattern, path) || len(resource.LastName(path)) > maxAttributeKey:
		return apierr.BadRequest("A guest attribute is namespace/key, of letters, digits, - and _, and its key has at most %d bytes.", maxAttributeKey)
	case value == nil && !exists:
		return apierr.Missing.Errorf("The guest has not set %s.", path)
	case value == nil:
		delete(attributes, path)
	case len(*value) > maxAttributeValue:
		return apierr.TooLarge("value", maxAttributeValue, len(*value))
	default:
		setEntry(&attributes, path, *value)
	}
	attributesRecord.Set(g.c, g.Instance, attributes)
	return nil
}
