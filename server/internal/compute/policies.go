package compute

import (
	"cmp"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

func (s *service) declareResourcePolicies() {
	s.resourcePolicies = resource.Declare(s.registry, resource.Kind[gce.ResourcePolicy]{
		Collection: "resourcePolicies", Noun: "resource_policy", Standard: crud | resource.Patch | resource.IAM, Quota: "RESOURCE_POLICIES",
		Mutable: []string{"description", "snapshotSchedulePolicy", "instanceSchedulePolicy"},
		Check:   checkPolicy,
		Create: func(c *ctx, policy *gce.ResourcePolicy) error {
			policy.Status = creating
			return s.planInstanceSchedule(c, policy)
		},
		Patched:  dropOldCycle,
		Import:   policyImport(),
		Changed:  s.policyChanged,
		Creation: becomesReady[gce.ResourcePolicy](2 * time.Second),
	})
	s.defineSnapshotSchedules()
	s.defineInstanceSchedules()
}

// policyType returns the name of the one field that says what a policy does, or "" if there is not just one.
func policyType(policy *gce.ResourcePolicy) (only string) {
	for field, present := range map[string]bool{
		"snapshotSchedulePolicy": policy.SnapshotSchedulePolicy != nil, "diskConsistencyGroupPolicy": policy.DiskConsistencyGroupPolicy != nil,
		"instanceSchedulePolicy": policy.InstanceSchedulePolicy != nil, "groupPlacementPolicy": policy.GroupPlacementPolicy != nil,
		"workloadPolicy": policy.WorkloadPolicy != nil,
	} {
		if present && only != "" {
			return ""
		} else if present {
			only = field
		}
	}
	return only
}

func checkPolicy(_ *ctx, policy *gce.ResourcePolicy) error {
	switch policyType(policy) {
	case "":
		return apierr.Invalid("resource", "", "Exactly one type of policy must be specified.")
	case "snapshotSchedulePolicy":
		return checkSnapshotSchedule(policy.SnapshotSchedulePolicy)
	case "instanceSchedulePolicy":
		_, err := parseInstanceSchedule(policy.InstanceSchedulePolicy)
		return err
	case "groupPlacementPolicy":
		return apierr.InRange("resource.groupPlacementPolicy.availabilityDomainCount", policy.GroupPlacementPolicy.AvailabilityDomainCount.Or(1), 1, 8)
	}
	return nil
}

func (s *service) policyChanged(c *ctx, before, after *gce.ResourcePolicy) error {
	if policyType(before) != policyType(after) {
		return apierr.Invalid("resource."+policyType(after), "", "The type of a policy cannot be changed.")
	}
	*before = *after // the disks must see the new schedule
	for _, user := range slices.Collect(c.Users(c.Target)) {
		if user.Collection == "disks" {
			s.planSnapshots(c.At(user), s.disks.Get(c, user))
		}
	}
	return s.planInstanceSchedule(c, after)
}

// definePolicyVerbs serves addResourcePolicies and removeResourcePolicies, whose requests are alike everywhere.
func definePolicyVerbs[T any](s *service, kind *resource.Kind[T], policiesOf func(*T) *[]string, apply resource.Hook[T]) {
	for verb, adding := range map[string]bool{"addResourcePolicies": true, "removeResourcePolicies": false} {
		kind.Define(verb, resource.Change(time.Second, func(c *ctx, user *T, request *gce.DisksAddResourcePoliciesRequest) error {
			const field = "resourcePolicies"
			if len(request.ResourcePolicies) == 0 {
				return apierr.Required(field)
			}
			for _, link := range request.ResourcePolicies {
				if _, err := s.resourcePolicies.Resolve(c, field, &link, resource.Ref{}); err != nil {
					return err
				}
				switch policies := policiesOf(user); {
				case adding && slices.Contains(*policies, link):
					return apierr.Invalid(field, link, "The policy is already attached.")
				case adding:
					*policies = append(*policies, link)
				case !slices.Contains(*policies, link):
					return apierr.Invalid(field, link, "The policy is not attached.")
				default:
					*policies = without(*policies, link)
				}
			}
			return apply(c, user)
		}))
	}
}

// checkPolicies refuses policies of another region, or more of any type than c.Target may have.
func (s *service) checkPolicies(c *ctx, links []string, allowed map[string]int) error {
	count := map[string]int{}
	for _, link := range links {
		n := resource.NameOf(link)
		kind := policyType(s.resourcePolicies.Get(c, n))
		switch count[kind]++; {
		case n.Region() != c.Target.Region():
			return apierr.Invalid("resource.resourcePolicies", link, "The policy must be in region %s.", c.Target.Region())
		case count[kind] > allowed[kind]:
			return apierr.Invalid("resource.resourcePolicies", link, "The resource can have at most %d policies of type %s.", allowed[kind], kind)
		}
	}
	return nil
}

var (
	diskPolicies     = map[string]int{"snapshotSchedulePolicy": 10, "diskConsistencyGroupPolicy": 1}
	instancePolicies = map[string]int{"instanceSchedulePolicy": 1, "groupPlacementPolicy": 1}
)

func (s *service) applyDiskPolicies(c *ctx, disk *gce.Disk) error {
	if err := s.checkPolicies(c, disk.ResourcePolicies, diskPolicies); err != nil {
		return err
	}
	if len(disk.ResourcePolicies) == 0 { // a timer that is left finds nothing to do, and is not set again
		return nil
	}
	if isSupplied(disk.DiskEncryptionKey) {
		return apierr.InvalidUsage("A disk with a customer supplied encryption key cannot have a resource policy.")
	}
	s.planSnapshots(c, disk)
	return nil
}

func (s *service) checkInstancePolicies(c *ctx, vm *gce.Instance) error {
	for _, link := range vm.ResourcePolicies {
		n := resource.NameOf(link)
		placement := cmp.Or(s.resourcePolicies.Get(c, n).GroupPlacementPolicy, &gce.ResourcePolicyGroupPlacementPolicy{})
		if limit := placement.VmCount; limit.Set && len(without(c.UsersIn(n, s.instances.Collection), c.Target.Link())) >= limit.Value {
			return apierr.Invalid("resource.resourcePolicies", link, "The placement policy already has its %d instances.", limit.Value)
		}
	}
	return s.checkPolicies(c, vm.ResourcePolicies, instancePolicies)
}
