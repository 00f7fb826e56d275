package metadata

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/compute"
	"github.com/gcesim/gcesim/server/internal/identity"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// root returns all that the server has. Credentials work without a VM, and absent says why there is none.
func (s *Server) root(c *resource.Ctx) (_ fields, absent error) {
	instance := fields{"service-accounts": s.serviceAccounts(&gce.ServiceAccount{Email: s.Issuer.Account, Scopes: []string{identity.CloudPlatform}}, nil)}
	guest, absent := s.guest(c)
	if absent == nil {
		instance = s.describeInstance(guest)
	}
	project := cmp.Or(s.Cloud.Projects.Get(c, resource.Name{Project: s.Instance.Project}), &gce.Project{})
	return fields{
		"instance": instance,
		"project": fields{
			"project-id": text(s.Instance.Project), "numeric-project-id": number(resource.ProjectNumber(s.Instance.Project)),
			"attributes": attributes(project.CommonInstanceMetadata),
		},
		"universe": fields{"universe-domain": text("googleapis.com")},
	}, absent
}

func (s *Server) guest(c *resource.Ctx) (compute.Guest, error) {
	if s.Instance.Name == "" {
		return compute.Guest{}, apierr.Missing.Errorf("Start gcesim with --instance for it to answer as a VM.")
	}
	return s.Compute.Guest(c, s.Instance)
}

func attributes(metadata *gce.Metadata) names {
	all := names{}
	for _, item := range cmp.Or(metadata, &gce.Metadata{}).Items {
		all[item.Key] = text(item.Value.Value)
	}
	return all
}

// numbered returns a link as the metadata server has it: under its project's number, and in no scope.
func numbered(link, collection string) text {
	return text(fmt.Sprintf("projects/%d/%s/%s", resource.ProjectNumber(resource.NameOf(link).Project), collection, path.Base(link)))
}

func (s *Server) describeInstance(vm compute.Guest) fields {
	name, notice := resource.NameOf(vm.SelfLink), vm.Notice()
	maintenance := text("NONE")
	if notice == compute.Migrating || notice == compute.Terminating {
		maintenance = text(notice)
	}
	instance := fields{
		"id": number(vm.ID.Value), "name": text(vm.Name), "description": text(vm.Description.Value), "hostname": hostname(vm, name),
		"zone": numbered(vm.Zone, "zones"), "machine-type": numbered(vm.MachineType, "machineTypes"), "cpu-platform": text(vm.CPUPlatform),
		"attributes": attributes(vm.Metadata), "guest-attributes": guestAttributes(vm), "tags": append(array{}, vm.Tags.Items...),
		"preempted": flag(notice == compute.Preempted), "maintenance-event": maintenance,
		"scheduling": fields{
			"automatic-restart": flag(vm.Scheduling.AutomaticRestart.Value), "preemptible": flag(vm.Scheduling.Preemptible.Value),
			"on-host-maintenance": text(vm.Scheduling.OnHostMaintenance),
		},
		"disks":              listOf(vm.Disks, func(attached *gce.AttachedDisk) entry { return describeDisk(attached, vm.Disk(attached)) }),
		"network-interfaces": listOf(vm.NetworkInterfaces, func(nic *gce.NetworkInterface) entry { return describeInterface(vm, nic) }),
		"image":              text(""), "licenses": list{}, "service-accounts": names{},
	}
	if len(vm.Disks) > 0 && vm.Disks[0].Boot.Value {
		boot := cmp.Or(vm.Disk(vm.Disks[0]), &gce.Disk{})
		instance["licenses"] = listOf(boot.LicenseCodes, func(code int64) entry { return fields{"id": text(strconv.FormatInt(code, 10))} })
		if boot.SourceImage != "" {
			instance["image"] = text(resource.NameOf(boot.SourceImage).String())
		}
	}
	if len(vm.ServiceAccounts) > 0 {
		created, _ := time.Parse(time.RFC3339, vm.CreationTimestamp)
		instance["service-accounts"] = s.serviceAccounts(vm.ServiceAccounts[0], &identity.Instance{
			Project: name.Project, ProjectNumber: resource.ProjectNumber(name.Project), Zone: name.Zone(),
			ID: resource.IDOf(vm.Instance), Name: vm.Name, Created: created.Unix(),
		})
	}
	return instance
}

func hostname(vm compute.Guest, name resource.Name) text {
	host := vm.Name + "." + name.Zone()
	if strings.HasPrefix(vm.ResourceStatus.EffectiveInstanceMetadata.VmDnsSettingMetadataValue, "Global") {
		host = vm.Name
	}
	return text(cmp.Or(vm.Hostname, host+".c."+name.Project+".internal"))
}

func guestAttributes(vm compute.Guest) entry {
	entries, err := vm.Attributes()
	if err != nil {
		return closed{err}
	}
	namespaces := names{}
	for _, e := range entries {
		if namespaces[e.Namespace] == nil {
			namespaces[e.Namespace] = names{}
		}
		namespaces[e.Namespace].(names)[e.Key] = text(e.Value)
	}
	return namespaces
}

var diskTypes = map[string]string{"pd-standard": "PERSISTENT", "pd-balanced": "PERSISTENT-BALANCED", "pd-ssd": "PERSISTENT-SSD", "pd-extreme": "PERSISTENT-EXTREME"}

func describeDisk(attached *gce.AttachedDisk, disk *gce.Disk) fields {
	diskType := "LOCAL-SSD"
	if disk != nil {
		diskType = cmp.Or(diskTypes[path.Base(disk.Type)], strings.ToUpper(path.Base(disk.Type)))
	}
	return fields{
		"device-name": text(attached.DeviceName), "index": number(attached.Index.Value), "interface": text(attached.Interface),
		"mode": text(attached.Mode), "type": text(diskType),
	}
}

func describeInterface(vm compute.Guest, nic *gce.NetworkInterface) fields {
	network, subnet := vm.Link(nic)
	described := fields{
		"ip": text(nic.NetworkIP), "network": numbered(nic.Network, "networks"), "dns-servers": lines{"169.254.169.254"},
		"mtu": number(cmp.Or(network, &gce.Network{}).Mtu.Or(1460)), "forwarded-ips": list{}, "target-instance-ips": list{},
		"ip-aliases": listOf(nic.AliasIPRanges, func(alias *gce.AliasIpRange) entry { return text(alias.IPCidrRange) }),
		"access-configs": listOf(nic.AccessConfigs, func(access *gce.AccessConfig) entry {
			return fields{"external-ip": text(access.NatIP), "type": text(access.Type)}
		}),
	}
	if ip, err := netip.ParseAddr(nic.NetworkIP); err == nil {
		described["mac"] = text(append(net.HardwareAddr{0x42, 0x01}, ip.AsSlice()...).String())
	}
	if _, block, err := net.ParseCIDR(cmp.Or(subnet, &gce.Subnetwork{}).IPCidrRange); err == nil {
		described["gateway"], described["subnetmask"] = text(subnet.GatewayAddress), text(net.IP(block.Mask).String())
	}
	return described
}

// serviceAccounts returns the directory of an account under both of its names. on may be nil.
func (s *Server) serviceAccounts(account *gce.ServiceAccount, on *identity.Instance) names {
	email := account.Email
	described := fields{
		"aliases": lines{"default"}, "email": text(email), "scopes": append(lines{}, account.Scopes...),
		"token": credential(func(*query) (answer, error) { return asJSON(identity.NewToken()) }),
		"identity": credential(func(q *query) (answer, error) {
			if q.Get("audience") == "" {
				return answer{}, apierr.BadRequest("non-empty audience parameter required")
			}
			shown := on
			if q.Get("format") != "full" {
				shown = nil
			}
			token, err := s.Issuer.IDToken(email, q.Get("audience"), shown)
			return answer{body: []byte(token)}, err
		}),
	}
	return names{"default": described, email: described}
}
