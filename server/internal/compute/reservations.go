package compute

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

type reservedShape = gce.AllocationSpecificSKUAllocationReservedInstanceProperties

const (
	maxReserved     = 1000
	reservedField   = "resource.specificReservation."
	reservationTime = 10 * time.Second
)

func (s *service) declareReservations() {
	s.reservations = resource.Declare(s.registry, resource.Kind[gce.Reservation]{
		Collection: "reservations", Noun: "reservation", Standard: crud | resource.IAM, Takes: reservationTime, Quota: "RESERVATIONS",
		Refs: []resource.Ref{{Field: "specificReservation.sourceInstanceTemplate", To: "instanceTemplates", Weak: true}},
		Usage: func(c *ctx, r *gce.Reservation, use useQuota) {
			hardwareUsage(c, reservedVM(r), func(metric string, amount int64) { use(metric, amount*r.SpecificReservation.Count.Value) })
		},
		Defaults: func(r *gce.Reservation) {
			r.SpecificReservationRequired.Default(false)
			orDefault(&ensure(&r.ShareSettings).ShareType, "LOCAL")
			orDefault(&ensure(&r.ReservationSharingPolicy).ServiceShareType, "DISALLOW_ALL")
		},
		Check:  checkReservation,
		Create: resource.InTurn(copyTemplateShape, s.shapeReservation, needsRoom),
		Import: s.reservationImport(),
		Creation: []resource.Stage[gce.Reservation]{{After: reservationTime, Run: func(c *ctx, r *gce.Reservation) error {
			r.Status = ready
			return s.assure(c, r)
		}}},
		CheckDelete: func(c *ctx, r *gce.Reservation) error {
			if consumers := consumersOf(c); r.SpecificReservationRequired.Value && len(consumers) > 0 {
				return apierr.InUse("reservation", c.Target, consumers[0])
			}
			return nil
		},
		Release: func(c *ctx, _ *gce.Reservation) error {
			s.evict(c, 0)
			return nil
		},
	})
	s.refill = s.reservations.DefineTimer("refill", s.fillReservation)
	s.reservationExpiry = s.reservations.DefineTimer("expire", func(c *ctx, _ *gce.Reservation) error { return s.reservations.Remove(c, c.Target) })
	s.reservations.Define("resize", resource.Change(reservationTime, s.resizeReservation))
	s.reservations.Define("update", resource.ChangeByPatch(time.Second, s.updateReservation))
	resource.Handle(s.registry, "compute.reservationBlocks.list", func(c *ctx, call *resource.Call) (*gce.ReservationBlocksListResponse, error) {
		n, err := s.reservations.Locate(c, c.Target.Sibling(s.reservations.Collection, call.Var("reservation")))
		return &gce.ReservationBlocksListResponse{ID: n.String() + "/reservationBlocks", SelfLink: n.Link() + "/reservationBlocks"}, err
	})
	s.registry.Note("No reservation is dense, so none has blocks.", "compute.reservationBlocks.list")
	s.registry.Note("A reservation of accelerators in aggregate answers 501. Another project's VMs consume a shared one only by naming it.", "compute.reservations.insert")
}

// reservedVM returns a VM of the shape that is reserved.
func reservedVM(r *gce.Reservation) *gce.Instance {
	shape := r.SpecificReservation.InstanceProperties
	vm := &gce.Instance{Name: r.Name, Zone: r.Zone, MachineType: shape.MachineType, MinCPUPlatform: shape.MinCPUPlatform, GuestAccelerators: shape.GuestAccelerators}
	for _, ssd := range shape.LocalSsds {
		vm.Disks = append(vm.Disks, &gce.AttachedDisk{Type: "SCRATCH", DiskSizeGb: ssd.DiskSizeGb, Interface: ssd.Interface})
	}
	return vm
}

func checkReservation(c *ctx, r *gce.Reservation) error {
	shared := r.ShareSettings.ShareType == "SPECIFIC_PROJECTS"
	switch {
	case r.AggregateReservation != nil:
		return apierr.Unimplemented("aggregate reservations")
	case r.SpecificReservation == nil:
		return apierr.Required("resource.specificReservation")
	case !shared && len(r.ShareSettings.ProjectMap) > 0:
		return apierr.Invalid("resource.shareSettings.shareType", r.ShareSettings.ShareType, "A list of projects needs the share type SPECIFIC_PROJECTS.")
	}
	if after := r.DeleteAfterDuration; after != nil {
		r.DeleteAtTime, r.DeleteAfterDuration = c.Now().Add(time.Duration(after.Seconds.Value)*time.Second).UTC().Format(time.RFC3339), nil
	}
	return cmp.Or(parseTime("resource.deleteAtTime", r.DeleteAtTime, new(time.Time)),
		apierr.InRange(reservedField+"count", r.SpecificReservation.Count.Value, 1, maxReserved))
}

func copyTemplateShape(c *ctx, r *gce.Reservation) error {
	sku := r.SpecificReservation
	if (sku.InstanceProperties == nil) == (sku.SourceInstanceTemplate == "") {
		return apierr.Invalid("resource.specificReservation", "", "Exactly one of instanceProperties and sourceInstanceTemplate must be specified.")
	}
	if template := resource.Follow[gce.InstanceTemplate](c, sku.SourceInstanceTemplate); template != nil {
		sku.InstanceProperties = api.Convert[reservedShape](template.Properties)
		for _, attached := range template.Properties.Disks {
			if isScratch(attached) {
				sku.InstanceProperties.LocalSsds = append(sku.InstanceProperties.LocalSsds, &gce.AllocationSpecificSKUAllocationAllocatedInstancePropertiesReservedDisk{Interface: attached.Interface})
			}
		}
		r.ResourceStatus = &gce.AllocationResourceStatus{SpecificSkuAllocation: &gce.AllocationResourceStatusSpecificSKUAllocation{SourceInstanceTemplateID: resource.IDOf(template)}}
	}
	return nil
}

// shapeReservation completes what is reserved, which must be a VM that the zone could run.
func (s *service) shapeReservation(c *ctx, r *gce.Reservation) error {
	sku, shape := r.SpecificReservation, r.SpecificReservation.InstanceProperties
	r.Status, sku.InUseCount, sku.AssuredCount = creating, api.Some[int64](0), api.Some[int64](0)
	for _, ssd := range shape.LocalSsds {
		ssd.DiskSizeGb.Default(localSSDGb)
		orDefault(&ssd.Interface, "SCSI")
	}
	if shape.MachineType == "" {
		return apierr.Required(reservedField + "instanceProperties.machineType")
	}
	vm := api.Clone(reservedVM(r))
	vm.MachineType = c.Target.Sibling("machineTypes", resource.LastName(shape.MachineType)).Link()
	for _, gpu := range vm.GuestAccelerators {
		gpu.AcceleratorType = c.Target.Sibling("acceleratorTypes", resource.LastName(gpu.AcceleratorType)).Link()
	}
	err := firstError(c, vm, s.resolveMachineType, s.checkGPUs, checkPlatform)
	for _, gpu := range vm.GuestAccelerators {
		gpu.AcceleratorType = resource.LastName(gpu.AcceleratorType)
	}
	shape.MachineType, shape.GuestAccelerators = resource.LastName(vm.MachineType), vm.GuestAccelerators
	return apierr.Reword(err, renamedTo(reservedField+"instanceProperties"))
}

// needsRoom fails a reservation in a zone that could not start its VMs.
func needsRoom(c *ctx, r *gce.Reservation) error { return checkZone(c, reservedVM(r), "insert", false) }

// assure makes all of a reservation available, and sets the date of its end.
func (s *service) assure(c *ctx, r *gce.Reservation) error {
	r.SpecificReservation.AssuredCount = r.SpecificReservation.Count
	s.reservationExpiry.Set(c, r, timeOf(r.DeleteAtTime))
	s.refill.Soon(c, r)
	return nil
}

func (s *service) resizeReservation(c *ctx, r *gce.Reservation, request *gce.ReservationsResizeRequest) error {
	sku, count := r.SpecificReservation, request.SpecificSkuCount.Value
	if err := apierr.InRange("specificSkuCount", count, 1, maxReserved); err != nil {
		return err
	}
	if r.SpecificReservationRequired.Value && count < sku.InUseCount.Value {
		return apierr.Invalid("specificSkuCount", count, "The reservation cannot be smaller than the %d instances that are using it.", sku.InUseCount.Value)
	}
	if count > sku.Count.Value {
		if err := needsRoom(c, r); err != nil {
			return err
		}
	}
	s.evict(c, count)
	sku.Count.Value, sku.InUseCount.Value = count, min(count, sku.InUseCount.Value)
	return s.assure(c, r)
}

// updateReservation changes what the call's paths name, which may be single projects of those that share it.
func (s *service) updateReservation(c *ctx, r *gce.Reservation) error {
	request, paths := resource.Request[gce.Reservation](c), resource.MaskOf(c)
	if len(paths) == 0 {
		return apierr.Required("paths")
	}
	mutable := []string{"shareSettings", "deleteAtTime", "deleteAfterDuration", "reservationSharingPolicy", "enableEmergentMaintenance", "schedulingType", "description"}
	err := s.reservations.Amend(c, r, func(after *gce.Reservation) error {
		for _, path := range paths {
			if top, _, _ := strings.Cut(path, "."); !slices.Contains(mutable, api.CamelCase(top)) || !api.CopyPath(after, request, path) {
				return apierr.Invalid("paths", path, "The field cannot be modified.")
			}
		}
		return nil
	})
	return cmp.Or(err, s.assure(c, r))
}
