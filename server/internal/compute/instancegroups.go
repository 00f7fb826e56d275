package compute

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

// maxUnmanagedSize is Google's limit on the VMs of an unmanaged group.
const maxUnmanagedSize = 2000

// membership puts a VM in an unmanaged group. It lives in the group, and goes when either of them goes.
type membership struct {
	ID       api.Opt[uint64] `api:"id"`
	Group    string          `api:"group"`
	Instance string          `api:"instance"`
}

func (s *service) declareInstanceGroups() {
	s.memberships = resource.Declare(s.registry, resource.Kind[membership]{
		Collection: "memberships",
		Refs:       []resource.Ref{{Field: "group", To: "instanceGroups"}, {Field: "instance", To: "instances"}},
		Release: func(c *ctx, m *membership) error {
			s.instanceGroups.UpdateIfPresent(c, resource.NameOf(m.Group), func(group *gce.InstanceGroup) { group.Size.Value-- })
			return nil
		},
	})
	s.instanceGroups = resource.Declare(s.registry, resource.Kind[gce.InstanceGroup]{
		Collection: "instanceGroups", Noun: "instance_group", Resources: []string{"instanceGroups", "regionInstanceGroups"},
		Standard: crud | resource.IAM, Quota: "INSTANCE_GROUPS", OperationPrefix: "compute.instanceGroups.",
		Refs:   []resource.Ref{{Field: "network", To: "networks"}},
		Import: s.instanceGroupImport(),
		Terms: func(c *ctx, group *gce.InstanceGroup) []store.Term {
			if manager := s.managerOf(c, group); manager != nil {
				return []store.Term{resource.Uses(manager.SelfLink)} // so that what uses the group protects its manager
			}
			return nil
		},
		Defaults: func(group *gce.InstanceGroup) {
			group.Description.Default("")
			group.Size = api.Some(0)
		},
		Check: func(_ *ctx, group *gce.InstanceGroup) error { return namePorts("resource.", group, group.NamedPorts) },
		CheckDelete: func(c *ctx, group *gce.InstanceGroup) error {
			if manager := s.managerOf(c, group); manager != nil {
				return apierr.InUse("instance_group", c.Target, resource.NameOf(manager.SelfLink))
			}
			return nil
		},
		Owns: func(_ *ctx, _ *gce.InstanceGroup, user name) bool { return user.Collection == s.memberships.Collection },
	})
	define := s.instanceGroups.Define
	define("addInstances", resource.Change(0, s.eachRequested(s.addToGroup)))
	define("removeInstances", resource.Change(0, s.eachRequested(s.removeFromGroup)))
	define("setNamedPorts", resource.Change(time.Second, s.setNamedPorts))
	resource.Answer(s.instanceGroups, "listInstances", s.listInstances)
	resource.Handle(s.registry, "compute.instances.listReferrers", s.listReferrers)
}

// managerOf returns the manager of an instance group, or nil if it is unmanaged.
func (s *service) managerOf(c *ctx, group *gce.InstanceGroup) *manager {
	return s.managers.Get(c, resource.NameOf(group.SelfLink).Sibling(s.managers.Collection, group.Name))
}

func namePorts(prefix string, group *gce.InstanceGroup, ports []*gce.NamedPort) error {
	var parts []string
	for i, port := range ports {
		field := fmt.Sprintf("%snamedPorts[%d].", prefix, i)
		if err := cmp.Or(resource.CheckName(field+"name", port.Name), apierr.InRange(field+"port", port.Port.Value, 1, 65535)); err != nil {
			return err
		}
		parts = append(parts, port.Name, strconv.Itoa(port.Port.Value))
	}
	group.NamedPorts, group.Fingerprint = ports, resource.Fingerprint(parts...)
	return nil
}

func (s *service) setNamedPorts(c *ctx, group *gce.InstanceGroup, request *gce.InstanceGroupsSetNamedPortsRequest) error {
	if request.Fingerprint != "" && !resource.SameFingerprint(request.Fingerprint, group.Fingerprint) {
		return apierr.ConditionNotMet("Invalid fingerprint.")
	}
	s.managers.UpdateIfPresent(c, c.Target.Sibling(s.managers.Collection, group.Name), func(m *manager) { m.NamedPorts = request.NamedPorts })
	return namePorts("", group, request.NamedPorts)
}

// eachRequested changes an unmanaged group once for each VM of a request.
func (s *service) eachRequested(change func(*ctx, *gce.InstanceGroup, *gce.Instance) error) func(*ctx, *gce.InstanceGroup, *gce.InstanceGroupsAddInstancesRequest) error {
	return func(c *ctx, group *gce.InstanceGroup, request *gce.InstanceGroupsAddInstancesRequest) error {
		switch {
		case s.managerOf(c, group) != nil:
			return apierr.InvalidUsage("The instances of a managed instance group can be changed only through its manager.")
		case len(request.Instances) == 0:
			return apierr.Required("instances")
		}
		for i, reference := range request.Instances {
			field := fmt.Sprintf("instances[%d].instance", i)
			vm, err := s.instances.Resolve(c, field, &reference.Instance, resource.Ref{NeedsURL: true})
			switch {
			case err != nil:
				return err
			case vm.Zone != group.Zone:
				return apierr.Invalid(field, reference.Instance, "The instance must be in the same zone as the instance group.")
			}
			if err := change(c, group, vm); err != nil {
				return err
			}
		}
		return nil
	}
}

func (s *service) addToGroup(c *ctx, group *gce.InstanceGroup, vm *gce.Instance) error {
	n, instance, nic := c.Target.Child(s.memberships.Collection, vm.Name), resource.NameOf(vm.SelfLink), vm.NetworkInterfaces[0]
	if orDefault(&group.Network, nic.Network); group.Size.Value == 0 {
		group.Subnetwork = nic.Subnetwork
	}
	misplaced := func(noun, reason, code, wanted, got string) error {
		return apierr.New(http.StatusBadRequest, reason, code, "Resource '%s' is expected to be in the %s '%s' but is in the %[2]s '%[4]s'.",
			instance, noun, resource.NameOf(wanted), resource.NameOf(got))
	}
	switch {
	case s.memberships.Get(c, n) != nil:
		return apierr.AlreadyMember(instance, c.Target)
	case nic.Network != group.Network:
		return misplaced("network", "wrongNetwork", "WRONG_NETWORK", group.Network, nic.Network)
	case nic.Subnetwork != group.Subnetwork:
		return misplaced("subnetwork", "wrongSubnetwork", "WRONG_SUBNETWORK", group.Subnetwork, nic.Subnetwork)
	case group.Size.Value == maxUnmanagedSize:
		return apierr.InvalidUsage("An instance group can have at most %d instances.", maxUnmanagedSize)
	}
	group.Size.Value++
	s.memberships.Add(c, n, &membership{Group: group.SelfLink, Instance: vm.SelfLink})
	return s.checkBalancedOnce(c, vm, nil)
}

// checkBalancedOnce refuses a VM that is in two load-balanced groups. If c.Target is a backend service, it is to have the backends given.
func (s *service) checkBalancedOnce(c *ctx, vm *gce.Instance, backends []string) error {
	balanced := slices.DeleteFunc(s.groupsOf(c, vm), func(group name) bool {
		return !slices.Contains(backends, group.Link()) && len(without(c.UsersIn(group, "backendServices"), c.Target.Link())) == 0
	})
	if len(balanced) > 1 {
		return apierr.New(http.StatusBadRequest, "instanceInMultipleLoadBalancedIgs", "INSTANCE_IN_MULTIPLE_LOAD_BALANCED_IGS",
			"Validation failed for instance '%s': instance may belong to at most one load-balanced instance group.", resource.NameOf(vm.SelfLink))
	}
	return nil
}

// CheckBalancedOnce fails the operation of a backend service that would put a VM in a second load-balanced group.
func (p Platform) CheckBalancedOnce(c *ctx, backends []string) error {
	for _, link := range backends {
		for _, vm := range p.Instances(c, p.s.instanceGroups.Get(c, resource.NameOf(link))) {
			if refusal := apierr.As(p.s.checkBalancedOnce(c, vm, backends)); refusal != nil {
				return refusal.InOperation()
			}
		}
	}
	return nil
}

func (s *service) removeFromGroup(c *ctx, _ *gce.InstanceGroup, vm *gce.Instance) error {
	n := c.Target.Child(s.memberships.Collection, vm.Name)
	if s.memberships.Get(c, n) == nil {
		return apierr.NotMember(resource.NameOf(vm.SelfLink), c.Target)
	}
	return s.memberships.Remove(c, n)
}

// vmsIn returns the VMs of a group, managed or not. A member that has no VM yet gives nil.
func (s *service) vmsIn(c *ctx, group *gce.InstanceGroup) map[string]*gce.Instance {
	vms := map[string]*gce.Instance{}
	for m := range s.memberships.All(c, resource.NameOf(group.SelfLink).Child("", "")) {
		vms[m.Instance] = s.instances.Get(c, resource.NameOf(m.Instance))
	}
	if manager := s.managerOf(c, group); manager != nil {
		g := s.group(c, manager)
		for _, m := range g.all() {
			vms[m.Name] = g.vmOf(m)
		}
	}
	return vms
}

func (s *service) listInstances(c *ctx, group *gce.InstanceGroup) (_ *gce.InstanceGroupsListInstances, err error) {
	request := resource.Request[gce.RegionInstanceGroupsListInstancesRequest](c)
	ports := slices.DeleteFunc(slices.Clone(group.NamedPorts), func(port *gce.NamedPort) bool { return cmp.Or(request.PortName, port.Name) != port.Name })
	list := &gce.InstanceGroupsListInstances{ID: c.Target.String() + "/listInstances", SelfLink: group.SelfLink + "/listInstances"}
	list.Items, list.NextPageToken, err = resource.Page(c, s.vmsIn(c, group), func(vm *gce.Instance) *gce.InstanceWithNamedPorts {
		if vm == nil || request.InstanceState == running && vm.Status != running {
			return nil
		}
		return &gce.InstanceWithNamedPorts{Instance: vm.SelfLink, Status: vm.Status, NamedPorts: ports}
	})
	return list, err
}

// groupsOf returns the instance groups that a VM is in.
func (s *service) groupsOf(c *ctx, vm *gce.Instance) (groups []name) {
	if m := s.memberFor(c, vm); m != nil {
		groups = append(groups, resource.NameOf(m.Group).Sibling(s.instanceGroups.Collection, resource.LastName(m.Group)))
	}
	for user := range c.Users(resource.NameOf(vm.SelfLink), s.memberships.Collection) {
		if group, isChild := user.Parent(); isChild {
			groups = append(groups, group)
		}
	}
	return groups
}

func (s *service) listReferrers(c *ctx, call *resource.Call) (_ *gce.InstanceListReferrers, err error) {
	c.Target = c.Target.Sibling("instances", call.Var("instance"))
	vms := s.instances.All(c, c.Target)
	if c.Target.Name != "-" { // which stands for every VM of the zone
		if c.Target, err = s.instances.Locate(c, c.Target); err != nil {
			return nil, err
		}
		vms = slices.Values([]*gce.Instance{s.instances.Get(c, c.Target)})
	}
	references := map[string]*gce.Reference{}
	for vm := range vms {
		for _, group := range s.groupsOf(c, vm) {
			references[vm.Name+" "+group.Key()] = &gce.Reference{Target: vm.SelfLink, ReferenceType: "MEMBER_OF", Referrer: group.Link()}
		}
	}
	list := &gce.InstanceListReferrers{ID: c.Target.String() + "/referrers", SelfLink: c.Target.Link() + "/referrers"}
	list.Items, list.NextPageToken, err = resource.Page(c, references, func(reference *gce.Reference) *gce.Reference { return reference })
	return list, err
}
