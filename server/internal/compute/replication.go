package compute

import (
	"fmt"
	"slices"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

// The states of a replicating pair of disks, which both of them show.
const (
	pairCreated  = "CREATED"
	pairStarting = "STARTING"
	pairActive   = "ACTIVE"
	pairStopping = "STOPPING"
	pairStopped  = "STOPPED"

	replicationTime = 30 * time.Second
)

type diskStage = resource.Stage[gce.Disk]

func (s *service) defineReplication() {
	s.disks.Define("startAsyncReplication", resource.Verb[gce.Disk]{Check: s.beginReplication, Stages: []diskStage{
		{Run: s.beginReplication}, {After: replicationTime, Run: s.movePairs(pairActive, pairStarting)},
	}})
	s.disks.Define("stopAsyncReplication", resource.Verb[gce.Disk]{
		Check: func(_ *ctx, disk *gce.Disk) error {
			if len(pairsOf(disk)) == 0 {
				return apierr.InvalidUsage("The disk is not part of an asynchronous replication.")
			}
			return nil
		},
		Stages: []diskStage{
			{Run: s.movePairs(pairStopping, pairStarting, pairActive)}, {After: replicationTime, Run: s.movePairs(pairStopped, pairStopping)},
		},
	})
	s.disks.DefineOnCollection("stopGroupAsyncReplication", replicationTime, nil, s.stopGroupReplication)
	s.disks.DefineOnCollection("bulkInsert", diskCreationTime+time.Second, nil, s.cloneGroup)
}

// pair is a primary disk, one of its secondaries, and their state.
type pair struct {
	primary, secondary name
	state              string
}

func pairsOf(disk *gce.Disk) (pairs []pair) {
	status, self := disk.ResourceStatus, resource.NameOf(disk.SelfLink)
	if status == nil {
		return nil
	}
	if status.AsyncPrimaryDisk != nil {
		pairs = append(pairs, pair{resource.NameOf(disk.AsyncPrimaryDisk.Disk), self, status.AsyncPrimaryDisk.State})
	}
	for _, path := range sortedKeys(status.AsyncSecondaryDisks) {
		pairs = append(pairs, pair{self, resource.NameOf(path), status.AsyncSecondaryDisks[path].State})
	}
	return pairs
}

func (p pair) replicating() bool { return p.state != pairCreated && p.state != pairStopped }

func (s *service) setPairState(c *ctx, p pair, state string) {
	status := func() *gce.DiskResourceStatusAsyncReplicationStatus {
		return &gce.DiskResourceStatusAsyncReplicationStatus{State: state}
	}
	s.disks.UpdateIfPresent(c, p.secondary, func(disk *gce.Disk) { ensure(&disk.ResourceStatus).AsyncPrimaryDisk = status() })
	s.disks.UpdateIfPresent(c, p.primary, func(disk *gce.Disk) {
		setEntry(&ensure(&disk.ResourceStatus).AsyncSecondaryDisks, p.secondary.String(), status())
	})
}

// movePairs moves a disk's pairs that are in some states to another.
func (s *service) movePairs(to string, from ...string) resource.Hook[gce.Disk] {
	return func(c *ctx, disk *gce.Disk) error {
		for _, p := range pairsOf(disk) {
			if slices.Contains(from, p.state) {
				s.setPairState(c, p, to)
			}
		}
		return nil
	}
}

// pairWithPrimary makes a new disk the secondary of the primary that it names.
func (s *service) pairWithPrimary(c *ctx, disk *gce.Disk) error {
	const field = "resource.asyncPrimaryDisk.disk"
	if disk.AsyncPrimaryDisk == nil {
		return nil
	}
	n := resource.NameOf(disk.AsyncPrimaryDisk.Disk)
	primary := s.disks.Get(c, n)
	switch {
	case n.Region() == c.Target.Region():
		return apierr.Invalid(field, primary.SelfLink, "The primary disk must be in another region.")
	case primary.SizeGb != disk.SizeGb:
		return apierr.Invalid("resource.sizeGb", disk.SizeGb.Value, "A secondary disk must be the size of its primary (%d GB).", primary.SizeGb.Value)
	case resource.LastName(primary.Type) == "pd-standard":
		return apierr.Invalid(field, primary.SelfLink, "Disk type pd-standard does not support asynchronous replication.")
	}
	diskContent(primary).passOn(&disk.Architecture, &disk.Licenses, &disk.LicenseCodes, &disk.GuestOsFeatures)
	disk.AsyncPrimaryDisk.DiskID = resource.IDOf(primary)
	s.disks.UpdateIfPresent(c, n, func(primary *gce.Disk) {
		setEntry(&primary.AsyncSecondaryDisks, c.Target.String(), &gce.DiskAsyncReplicationList{
			AsyncReplicationDisk: &gce.DiskAsyncReplication{Disk: disk.SelfLink, DiskID: resource.IDOf(disk)},
		})
	})
	s.disks.Refile(c, disk)
	s.setPairState(c, pair{primary: n, secondary: c.Target}, pairCreated)
	return nil
}

func (s *service) beginReplication(c *ctx, primary *gce.Disk) error {
	const field = "asyncSecondaryDisk"
	reference := resource.Request[gce.DisksStartAsyncReplicationRequest](c).AsyncSecondaryDisk
	secondary, err := s.disks.Resolve(c, field, &reference, resource.Ref{})
	if err != nil {
		return err
	}
	pairs := pairsOf(primary)
	i := slices.IndexFunc(pairs, func(p pair) bool { return p.secondary == resource.NameOf(reference) && p.primary == c.Target })
	switch {
	case i < 0:
		return apierr.Invalid(field, reference, "The disk was not created as a secondary of '%s'.", c.Target)
	case pairs[i].state != pairCreated || isReplicating(primary):
		return apierr.InvalidUsage("Replication can start only once for a secondary disk, and to one secondary at a time.")
	case len(secondary.Users) > 0:
		return apierr.InUse("disk", pairs[i].secondary, resource.NameOf(secondary.Users[0]))
	}
	s.setPairState(c, pairs[i], pairStarting)
	return nil
}

// growSecondaries keeps a secondary disk as large as its primary, for as long as it replicates.
func (s *service) growSecondaries(c *ctx, primary *gce.Disk) {
	for _, p := range pairsOf(primary) {
		if p.primary == c.Target && p.state != pairStopped {
			s.disks.UpdateIfPresent(c, p.secondary, func(secondary *gce.Disk) {
				secondary.SizeGb = primary.SizeGb
				s.showToUsers(c, secondary)
			})
		}
	}
}

func isReplicating(disk *gce.Disk) bool { return slices.ContainsFunc(pairsOf(disk), pair.replicating) }

func checkNotReplicating(_ *ctx, disk *gce.Disk) error {
	if isReplicating(disk) {
		return apierr.InvalidUsage("The disk cannot be deleted until its asynchronous replication is stopped.")
	}
	return nil
}

// isReplica reports whether a disk is being written by replication.
func isReplica(disk *gce.Disk) bool {
	return slices.ContainsFunc(pairsOf(disk), func(p pair) bool { return p.secondary == resource.NameOf(disk.SelfLink) && p.replicating() })
}

// unpair ends the pairs of a disk that is going.
func (s *service) unpair(c *ctx, disk *gce.Disk) error {
	for _, p := range pairsOf(disk) {
		s.setPairState(c, p, pairStopped)
		s.disks.UpdateIfPresent(c, p.primary, func(primary *gce.Disk) {
			delete(primary.AsyncSecondaryDisks, p.secondary.String())
			delete(primary.ResourceStatus.AsyncSecondaryDisks, p.secondary.String())
		})
	}
	return nil
}

// groupMembers returns a consistency group's policy, and its disks in the scope of c.Target.
func (s *service) groupMembers(c *ctx, field, reference string) (*gce.ResourcePolicy, []*gce.Disk, error) {
	policy, err := s.resourcePolicies.Resolve(c, field, &reference, resource.Ref{})
	if err != nil {
		return nil, nil, err
	}
	var members []*gce.Disk
	for user := range c.Users(resource.NameOf(reference)) {
		if user == c.Target.Sibling("disks", user.Name) {
			members = append(members, s.disks.Get(c, user))
		}
	}
	if policy.DiskConsistencyGroupPolicy == nil || len(members) == 0 {
		return nil, nil, apierr.Invalid(field, reference, "Must be a disk consistency group with disks in %s.", c.Target.Scope)
	}
	return policy, members, nil
}

func (s *service) stopGroupReplication(c *ctx, _ *gce.Operation) error {
	_, members, err := s.groupMembers(c, "resource.resourcePolicy", resource.Request[gce.DisksStopGroupAsyncReplicationResource](c).ResourcePolicy)
	for _, disk := range members {
		for _, p := range pairsOf(disk) {
			if p.replicating() {
				s.setPairState(c, p, pairStopped)
			}
		}
	}
	return err
}

// cloneGroup clones every disk of a consistency group.
func (s *service) cloneGroup(c *ctx, operation *gce.Operation) error {
	request := resource.Request[gce.BulkInsertDiskResource](c)
	if request.InstantSnapshotGroupParameters != nil || request.SnapshotGroupParameters != nil {
		return apierr.Unimplemented("snapshot groups")
	}
	policy, members, err := s.groupMembers(c, "resource.sourceConsistencyGroupPolicy", request.SourceConsistencyGroupPolicy)
	if err != nil {
		return err
	}
	operation.OperationGroupID = c.NewUUID()
	for _, member := range members {
		clone := c.At(c.Target.Sibling("disks", fmt.Sprintf("%.54s-%08x", member.Name, uint32(c.Random()))))
		err := s.disks.Insert(clone, &gce.Disk{
			Name: clone.Target.Name, Type: member.Type, ReplicaZones: slices.Clone(member.ReplicaZones), SourceDisk: member.SelfLink,
			SourceConsistencyGroupPolicy: policy.SelfLink, SourceConsistencyGroupPolicyID: resource.IDOf(policy),
			Description: api.Some("Cloned with its consistency group."),
		})
		if err != nil {
			return err
		}
		s.disks.Start(clone, "insert", &gce.Operation{OperationGroupID: operation.OperationGroupID})
	}
	return nil
}
