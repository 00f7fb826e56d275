package routing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// A NAT uses the ports of each address from firstPort up.
const firstPort, portsPerAddress = 1024, 65_536 - 1024

// allocation is how a NAT shares out its addresses. It follows from the VMs that exist, so nothing is stored.
type allocation struct {
	ips []string
	// served is the interfaces that have ports, in the order of their ports, and missing the addresses that the rest need.
	served            []natClient
	missing           int
	ports, perAddress int
}

type natClient struct {
	vm  *gce.Instance
	nic *gce.NetworkInterface
}

func allocate(c *ctx, router *gce.Router, nat *gce.RouterNat) allocation {
	a := allocation{ips: addressesAt(c, nat.NatIPs), ports: min(leastPorts(nat), portsPerAddress)}
	for _, link := range c.UsersIn(resource.NameOf(router.Network), "instances") {
		vm := resource.Follow[gce.Instance](c, link)
		for _, nic := range vm.NetworkInterfaces {
			if nat.Type == publicNAT && slices.Contains(nat.EndpointTypes, forVMs) && vm.Status == "RUNNING" && len(nic.AccessConfigs) == 0 &&
				nic.Network == router.Network && resource.NameOf(link).Region() == c.Target.Region() && covers(nat, nic.Subnetwork) {
				a.served = append(a.served, natClient{vm, nic})
			}
		}
	}
	a.perAddress = portsPerAddress / a.ports
	needed := (len(a.served) + a.perAddress - 1) / a.perAddress
	for i := 0; nat.NatIPAllocateOption == automatic && i < needed; i++ {
		a.ips = append(a.ips, fmt.Sprint("203.0.113.", 1+(router.ID.Value+uint64(slices.Index(router.Nats, nat)*64+i))%254))
	}
	a.missing, a.served = max(0, needed-len(a.ips)), a.served[:min(len(a.served), len(a.ips)*a.perAddress)]
	return a
}

// askedFor returns the NAT that a call names, or else all of them.
func askedFor(c *ctx, router *gce.Router) ([]*gce.RouterNat, error) {
	name := c.Query.Get("natName")
	if name == "" {
		return router.Nats, nil
	}
	if nat := named(router.Nats, name); nat != nil {
		return []*gce.RouterNat{nat}, nil
	}
	return nil, apierr.Invalid("natName", name, "The router has no such NAT.")
}

func natIPInfo(c *ctx, router *gce.Router) (*gce.NatIpInfoResponse, error) {
	nats, err := askedFor(c, router)
	response := &gce.NatIpInfoResponse{}
	for _, nat := range nats {
		a, info := allocate(c, router, nat), &gce.NatIpInfo{NatName: nat.Name}
		for i, ip := range a.ips {
			mapping := &gce.NatIpInfoNatIpInfoMapping{NatIP: ip, Mode: "MANUAL", Usage: "UNUSED"}
			if nat.NatIPAllocateOption == automatic {
				mapping.Mode = "AUTO"
			}
			if i*a.perAddress < len(a.served) {
				mapping.Usage = "IN_USE"
			}
			info.NatIPInfoMappings = append(info.NatIPInfoMappings, mapping)
		}
		response.Result = append(response.Result, info)
	}
	return response, err
}

func natMappings(c *ctx, router *gce.Router) (*gce.VmEndpointNatMappingsList, error) {
	nats, err := askedFor(c, router)
	if err != nil {
		return nil, err
	}
	vms := map[string]*gce.VmEndpointNatMappings{}
	for _, nat := range nats {
		a := allocate(c, router, nat)
		for i, client := range a.served {
			first, mappings := firstPort+i%a.perAddress*a.ports, cmp.Or(vms[client.vm.SelfLink], &gce.VmEndpointNatMappings{InstanceName: client.vm.Name})
			mappings.InterfaceNatMappings = append(mappings.InterfaceNatMappings, &gce.VmEndpointNatMappingsInterfaceNatMappings{
				SourceVirtualIP: client.nic.NetworkIP, NumTotalNatPorts: api.Some(a.ports), NumTotalDrainNatPorts: api.Some(0),
				NatIPPortRanges: []string{fmt.Sprintf("%s:%d-%d", a.ips[i/a.perAddress], first, first+a.ports-1)},
			})
			vms[client.vm.SelfLink] = mappings
		}
	}
	list := &gce.VmEndpointNatMappingsList{ID: c.Target.String() + "/getNatMappingInfo", SelfLink: router.SelfLink + "/getNatMappingInfo"}
	list.Result, list.NextPageToken, err = resource.Page(c, vms, itself)
	return list, err
}

func (s *service) routerStatus(c *ctx, router *gce.Router) (*gce.RouterStatusResponse, error) {
	status := &gce.RouterStatus{Network: router.Network}
	for _, nat := range router.Nats {
		a := allocate(c, router, nat)
		of := &gce.RouterStatusNatStatus{
			Name: nat.Name, UserAllocatedNatIPResources: nat.NatIPs, DrainUserAllocatedNatIPs: addressesAt(c, nat.DrainNatIPs),
			MinExtraNatIpsNeeded: api.Some(a.missing), NumVmEndpointsWithNatMappings: api.Some(len(a.served)),
		}
		if of.UserAllocatedNatIPs = a.ips; nat.NatIPAllocateOption == automatic {
			of.UserAllocatedNatIPs, of.AutoAllocatedNatIPs = nil, a.ips
		}
		status.NatStatus = append(status.NatStatus, of)
	}
	var ours, all []*gce.Route
	status.BgpPeerStatus, ours = s.sessionsOf(c, router)
	for neighbour := range s.routers.All(c, c.Target) {
		if neighbour.Network == router.Network {
			_, learned := s.sessionsOf(c, neighbour)
			all = append(all, learned...)
		}
	}
	status.BestRoutesForRouter, status.BestRoutes = bestOf(ours), bestOf(all)
	return &gce.RouterStatusResponse{Result: status}, nil
}
