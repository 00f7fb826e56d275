package gke

import (
	"cmp"
	"math"
	"math/bits"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/container"
)

const (
	defaultPodBlock = "/14"
	// sharedServiceRange is what GKE gives every VPC-native cluster that asks for no range of services.
	sharedServiceRange = "34.118.224.0/20"
	serviceBits        = 20
)

// routedRanges returns those of the routes-based clusters in a cluster's network, which are in no subnetwork.
func (s *service) routedRanges(c *ctx, cl *cluster) (ranges []netip.Prefix) {
	for _, n := range s.clusters.InProject(c) {
		if other := s.clusters.Get(c, n).GKE; other.IPAllocationPolicy.UseRoutes && other.NetworkConfig.Network == cl.GKE.NetworkConfig.Network {
			ranges = append(ranges, netip.MustParsePrefix(other.ClusterIpv4Cidr))
		}
	}
	return ranges
}

// readBlock reads a range that is free in the network, or finds room there for a bare prefix length such as /14.
func (s *service) readBlock(c *ctx, cl *cluster, text string) (netip.Prefix, error) {
	network, routed := cl.GKE.NetworkConfig.Network, s.routedRanges(c, cl)
	length, bare := strings.CutPrefix(text, "/")
	if size, err := strconv.Atoi(length); bare && err == nil && size >= 9 && size <= 29 {
		if block, found := s.compute.FreeRange(c, network, size, routed); found {
			return block, nil
		}
		return netip.Prefix{}, invalid("The network %q does not have available private IP space in 10.0.0.0/8 to reserve a %s block.", cl.GKE.Network, text)
	}
	block, err := netip.ParsePrefix(text)
	switch {
	case err != nil || !block.Addr().Is4() || block != block.Masked():
		return block, invalid("%q is not a valid CIDR range, or a netmask from /9 to /29.", text)
	case slices.ContainsFunc(routed, block.Overlaps):
		return block, invalid("The range %s overlaps that of a routes-based cluster in network %q.", block, cl.GKE.Network)
	}
	return block, s.compute.CheckRange(c, network, block)
}

// ownRange returns the secondary range that a cluster names, or else adds one and gives it a name.
func (s *service) ownRange(c *ctx, cl *cluster, purpose string, id *string, cidr string) (string, error) {
	subnetwork := cl.GKE.NetworkConfig.Subnetwork
	if *id == "" {
		*id = "gke-" + cl.GKE.Name + "-" + strings.ToLower(purpose) + "s-" + cl.shortID()
		if err := s.addRange(c, cl, &madeRange{Subnetwork: subnetwork, Name: *id}, cidr); err != nil {
			return "", err
		}
	}
	return s.findRange(c, cl, subnetwork, purpose, *id)
}

func (s *service) assignRanges(c *ctx, cl *cluster) (err error) {
	policy := cl.GKE.IPAllocationPolicy
	pods, services := cmp.Or(policy.ClusterIpv4CidrBlock, policy.ClusterIpv4Cidr, cl.GKE.ClusterIpv4Cidr), cmp.Or(policy.ServicesIpv4CidrBlock, policy.ServicesIpv4Cidr)
	if policy.UseRoutes { // services get the end of the pods' range
		block, err := s.readBlock(c, cl, cmp.Or(pods, defaultPodBlock))
		if err != nil || block.Bits() >= serviceBits {
			return cmp.Or(err, error(invalid("The cluster's range %s must be at least a /%d.", block, serviceBits-1)))
		}
		cl.GKE.ClusterIpv4Cidr, cl.GKE.ServicesIpv4Cidr = block.String(), lastBlock(block, serviceBits).String()
		cl.GKE.NodeIpv4CidrSize = nodeBlockBits(cl.GKE.DefaultMaxPodsConstraint)
		return nil
	}
	if pods, err = s.ownRange(c, cl, "Pod", &policy.ClusterSecondaryRangeName, pods); err != nil {
		return err
	}
	if services = cmp.Or(services, sharedServiceRange); services != sharedServiceRange || policy.ServicesSecondaryRangeName != "" {
		if services, err = s.ownRange(c, cl, "Service", &policy.ServicesSecondaryRangeName, services); err != nil {
			return err
		}
	}
	if pods == services {
		return invalid("Pod secondary range name (%s) should not be the same as service secondary range name.", policy.ClusterSecondaryRangeName)
	}
	cl.GKE.ClusterIpv4Cidr, policy.ClusterIpv4Cidr, policy.ClusterIpv4CidrBlock = pods, pods, pods
	cl.GKE.ServicesIpv4Cidr, policy.ServicesIpv4Cidr, policy.ServicesIpv4CidrBlock = services, services, services
	return nil
}

func lastBlock(within netip.Prefix, size int) netip.Prefix {
	last := within.Addr().As4()
	for bit := within.Bits(); bit < size; bit++ {
		last[bit/8] |= 0x80 >> (bit % 8)
	}
	return netip.PrefixFrom(netip.AddrFrom4(last), size)
}

// nodeBlockBits returns the size of the block of a node, which has at least two addresses for each pod.
func nodeBlockBits(pods *container.MaxPodsConstraint) int {
	return 32 - bits.Len(uint(2*pods.MaxPodsPerNode-1))
}

// placePool settles the subnetwork and the pod range of a new pool.
func (s *service) placePool(c *ctx, cl *cluster, p *pool) error {
	config, policy := p.GKE.NetworkConfig, cl.GKE.IPAllocationPolicy
	subnet, err := s.subnetwork(c, cl, cmp.Or(config.Subnetwork, cl.GKE.NetworkConfig.Subnetwork))
	if err != nil {
		return err
	}
	config.Subnetwork = pathOfSubnet(subnet)
	usual := policy.ClusterSecondaryRangeName
	if config.Subnetwork != cl.GKE.NetworkConfig.Subnetwork {
		i := slices.IndexFunc(policy.AdditionalIPRangesConfigs, func(a *container.AdditionalIPRangesConfig) bool { return a.Subnetwork == config.Subnetwork })
		if i < 0 {
			return invalid("Subnetwork %q is neither the cluster's own nor one of its additional IP ranges.", config.Subnetwork)
		}
		usual = policy.AdditionalIPRangesConfigs[i].PodIpv4RangeNames[0]
	}
	switch {
	case policy.UseRoutes && (config.CreatePodRange || config.PodRange != ""):
		return invalid("A node pool can have its own pod range only in a VPC-native cluster.")
	case policy.UseRoutes:
		return nil
	case config.CreatePodRange:
		config.PodRange, config.CreatePodRange = cmp.Or(config.PodRange, "gke-"+p.GKE.Name+"-pods-"+digest([]byte(c.NewUUID()))), false
		if err := s.addRange(c, cl, &madeRange{Subnetwork: config.Subnetwork, Name: config.PodRange}, config.PodIpv4CidrBlock); err != nil {
			return err
		}
	}
	config.PodRange = cmp.Or(config.PodRange, usual)
	config.PodIpv4CidrBlock, err = s.findRange(c, cl, config.Subnetwork, "Pod", config.PodRange)
	return err
}

// podRangeUse returns the share of each pod range that a cluster's nodes hold.
func (s *service) podRangeUse(c *ctx, cl *cluster) map[string]float64 {
	used := map[string]float64{}
	for _, p := range s.poolsOf(c, cl) {
		if block, err := netip.ParsePrefix(p.GKE.NetworkConfig.PodIpv4CidrBlock); err == nil {
			used[block.String()] += math.Ldexp(float64(s.nodeCount(c, p)), block.Bits()-p.GKE.PodIpv4CidrSize)
		}
	}
	for block, share := range used {
		used[block] = math.Round(share*1e4) / 1e4
	}
	return used
}

// changePodRanges applies the parts of an update that add or remove ranges for pools to use.
func (s *service) changePodRanges(c *ctx, cl *cluster, update *container.ClusterUpdate) error {
	policy, ids := cl.GKE.IPAllocationPolicy, orEmpty(cl.GKE.IPAllocationPolicy.AdditionalPodRangesConfig).PodRangeNames
	for _, id := range orEmpty(update.RemovedAdditionalPodRangesConfig).PodRangeNames {
		for _, p := range s.poolsOf(c, cl) {
			if p.GKE.NetworkConfig.PodRange == id {
				return invalid("Pod range %q cannot be removed, since node pool %q uses it.", id, p.GKE.Name)
			}
		}
		ids = slices.DeleteFunc(ids, func(other string) bool { return other == id })
	}
	for _, id := range orEmpty(update.AdditionalPodRangesConfig).PodRangeNames {
		if _, err := s.findRange(c, cl, cl.GKE.NetworkConfig.Subnetwork, "Pod", id); err != nil {
			return err
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	policy.AdditionalPodRangesConfig = nil
	for _, id := range ids {
		config := api.Ensure(&policy.AdditionalPodRangesConfig)
		config.PodRangeNames, config.PodRangeInfo = ids, append(config.PodRangeInfo, &container.RangeInfo{RangeName: id})
	}
	if desired := update.DesiredAdditionalIPRangesConfig; desired != nil {
		return s.setAdditionalSubnetworks(c, cl, desired.AdditionalIPRangesConfigs)
	}
	return nil
}

// setAdditionalSubnetworks replaces those that a cluster's pools may use beside its own.
func (s *service) setAdditionalSubnetworks(c *ctx, cl *cluster, configs []*container.AdditionalIPRangesConfig) error {
	cl.GKE.IPAllocationPolicy.AdditionalIPRangesConfigs = configs
	usable := []string{cl.GKE.NetworkConfig.Subnetwork}
	for _, additional := range configs {
		subnet, err := s.subnetwork(c, cl, additional.Subnetwork)
		if err != nil || len(additional.PodIpv4RangeNames) == 0 {
			return cmp.Or(err, error(invalid("Additional subnetwork %q needs at least one pod range.", additional.Subnetwork)))
		}
		additional.Subnetwork, additional.Status = pathOfSubnet(subnet), cmp.Or(additional.Status, "ACTIVE")
		for _, id := range additional.PodIpv4RangeNames {
			if _, err := s.findRange(c, cl, additional.Subnetwork, "Pod", id); err != nil {
				return err
			}
		}
		usable = append(usable, additional.Subnetwork)
	}
	for _, p := range s.poolsOf(c, cl) {
		if subnetwork := p.GKE.NetworkConfig.Subnetwork; !slices.Contains(usable, subnetwork) {
			return invalid("Subnetwork %q cannot be removed, since node pool %q uses it.", subnetwork, p.GKE.Name)
		}
	}
	return nil
}
