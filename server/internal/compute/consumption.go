package compute

import (
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
	"github.com/gcesim/gcesim/store"
)

// A VM that has a host may be in a reservation. It then needs neither room in the zone nor quota.

const (
	consumerIndex       = "consumers"
	specificReservation = "SPECIFIC_RESERVATION"
	reservationNameKey  = "compute.googleapis.com/reservation-name"
)

// consumedBy returns the path of the reservation that a VM is in, or "".
func consumedBy(vm *gce.Instance) string {
	if vm.ResourceStatus == nil || vm.ResourceStatus.ReservationConsumptionInfo == nil {
		return ""
	}
	return vm.ResourceStatus.ReservationConsumptionInfo.ConsumedReservation
}

// consumersOf returns the VMs that are in the reservation c.Target.
func consumersOf(c *ctx) (vms []name) {
	for key := range c.Find(store.Term{Index: consumerIndex, Value: c.Target.String()}) {
		vms = append(vms, resource.NameOfKey(key))
	}
	return vms
}

func affinityOf(vm *gce.Instance) string {
	if vm.ReservationAffinity == nil {
		return ""
	}
	return vm.ReservationAffinity.ConsumeReservationType
}

func isSpare(vm *gce.Instance) bool {
	return vm.Scheduling.Preemptible.Value || vm.Scheduling.ProvisioningModel == spot
}

func checkAffinity(_ *ctx, vm *gce.Instance) error {
	const field = "resource.reservationAffinity"
	switch affinity, specific := vm.ReservationAffinity, affinityOf(vm) == specificReservation; {
	case affinity == nil:
	case !specific && len(affinity.Values) > 0:
		return apierr.Invalid(field+".values", "", "Reservations can be named only with SPECIFIC_RESERVATION.")
	case specific && (affinity.Key != reservationNameKey && affinity.Key != "googleapis.com/reservation-name" || len(affinity.Values) == 0):
		return apierr.Invalid(field+".key", affinity.Key, "SPECIFIC_RESERVATION needs the key %s and the name of a reservation.", reservationNameKey)
	case specific && isSpare(vm):
		return apierr.Invalid(field, specificReservation, "Spot and preemptible instances cannot consume reservations.")
	}
	return nil
}

func takesAnyReservation(vm *gce.Instance) bool {
	return affinityOf(vm) != specificReservation && affinityOf(vm) != "NO_RESERVATION" && !isSpare(vm)
}

// fits reports whether a VM has exactly the shape that is reserved.
func fits(c *ctx, vm *gce.Instance, r *gce.Reservation) bool {
	reserved := reservedVM(r)
	ssds := func(vm *gce.Instance) int { return len(only(vm.Disks, isScratch)) + len(impliedSSDs(c, vm)) }
	return resource.LastName(vm.MachineType) == reserved.MachineType && vm.MinCPUPlatform == reserved.MinCPUPlatform && ssds(vm) == ssds(reserved) &&
		slices.EqualFunc(vm.GuestAccelerators, reserved.GuestAccelerators, func(a, b *gce.AcceleratorConfig) bool {
			return resource.LastName(a.AcceleratorType) == b.AcceleratorType && a.AcceleratorCount == b.AcceleratorCount
		})
}

// roomIn returns how many more VMs a reservation can take.
func roomIn(r *gce.Reservation) int {
	return int(r.SpecificReservation.AssuredCount.Value - r.SpecificReservation.InUseCount.Value)
}

func hasRoom(r *gce.Reservation) bool { return roomIn(r) > 0 }

// consume puts a VM that is getting a host in a reservation, if one is open to it. It fails one that must have one.
func (s *service) consume(c *ctx, vm *gce.Instance) error {
	if affinityOf(vm) == specificReservation {
		return s.consumeSpecific(c, vm)
	}
	for r := range s.reservations.All(c, c.Target) {
		if !r.SpecificReservationRequired.Value && hasRoom(r) && takesAnyReservation(vm) && fits(c, vm, r) {
			s.enter(c, vm, r)
			break
		}
	}
	return nil
}

// consumeSpecific fails in the words that the Kubernetes cluster autoscaler looks for.
func (s *service) consumeSpecific(c *ctx, vm *gce.Instance) error {
	names := vm.ReservationAffinity.Values
	refusal := apierr.Invalid("resource.reservationAffinity", "", "Specified reservations %v do not exist.", names)
	for _, value := range names {
		n := c.Target.Sibling(s.reservations.Collection, resource.LastName(value))
		if owner, shared := strings.CutPrefix(value, "projects/"); shared {
			n.Project, _, _ = strings.Cut(owner, "/")
		}
		switch r := s.reservations.Get(c, n); {
		case r == nil || n.Project != c.Target.Project && !isSharedWith(r, c.Target.Project):
		case r.Status != ready:
			refusal = apierr.Failed("CONDITION_NOT_MET", "Cannot use the reservation '%s', since it requires reservation to be in READY state.", r.Name)
		case !r.SpecificReservationRequired.Value || !fits(c, vm, r):
			refusal = apierr.Failed("CONDITION_NOT_MET", "No available resources in specified reservations %v.", names)
		case !hasRoom(r):
			refusal = apierr.Failed("CONDITION_NOT_MET", "Specified reservation '%s' does not have available resources for the request.", r.Name)
		default:
			s.enter(c, vm, r)
			return nil
		}
	}
	return refusal
}

func isSharedWith(r *gce.Reservation, project string) bool {
	return slices.ContainsFunc(sortedKeys(r.ShareSettings.ProjectMap), func(key string) bool { return resource.IsProject(key, project) })
}

func (s *service) enter(c *ctx, vm *gce.Instance, r *gce.Reservation) {
	n := resource.NameOf(r.SelfLink)
	ensure(&vm.ResourceStatus).ReservationConsumptionInfo = &gce.ResourceStatusReservationConsumptionInfo{ConsumedReservation: n.String()}
	s.reservations.UpdateIfPresent(c, n, func(r *gce.Reservation) { r.SpecificReservation.InUseCount.Value++ })
}

// leaveReservation frees a VM's place, if it has one, for another.
func (s *service) leaveReservation(c *ctx, vm *gce.Instance) {
	if path := consumedBy(vm); path != "" {
		n := resource.NameOf(path)
		vm.ResourceStatus.ReservationConsumptionInfo = nil
		s.reservations.UpdateIfPresent(c, n, func(r *gce.Reservation) {
			if !hasRoom(r) { // otherwise no VM is waiting for a place
				s.refill.Soon(c.At(n), r)
			}
			r.SpecificReservation.InUseCount.Value--
		})
	}
}

// fillReservation gives free places to the VMs that already run outside any reservation.
func (s *service) fillReservation(c *ctx, r *gce.Reservation) error {
	if r.SpecificReservationRequired.Value || !hasRoom(r) {
		return nil
	}
	var admitted []name
	for vm := range s.instances.All(c, c.Target) {
		if !hasNoGuest(vm) && consumedBy(vm) == "" && takesAnyReservation(vm) && fits(c, vm, r) {
			if admitted = append(admitted, resource.NameOf(vm.SelfLink)); len(admitted) == roomIn(r) {
				break
			}
		}
	}
	for _, n := range admitted {
		s.instances.UpdateIfPresent(c, n, func(vm *gce.Instance) { s.enter(c, vm, r) })
	}
	return nil
}

// evict leaves at most some of the VMs in the reservation c.Target. The others go on running, in another if one has room.
func (s *service) evict(c *ctx, keep int64) {
	consumers := consumersOf(c)
	if int64(len(consumers)) <= keep {
		return
	}
	for _, n := range consumers[keep:] {
		s.instances.UpdateIfPresent(c, n, func(vm *gce.Instance) { vm.ResourceStatus.ReservationConsumptionInfo = nil })
	}
	for _, other := range slices.Collect(s.reservations.All(c, c.Target)) {
		if hasRoom(other) {
			s.refill.Soon(c.At(resource.NameOf(other.SelfLink)), other)
		}
	}
}
