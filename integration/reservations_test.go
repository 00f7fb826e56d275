package integration

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

func (c *cloud) reserve(name string, count int, specific bool) {
	c.t.Helper()
	c.accepts("$zone/reservations", fmt.Sprintf(
		"{name: %s, specificReservationRequired: %t, specificReservation: {count: %d, instanceProperties: {machineType: n2-standard-2}}}", name, specific, count))
}

func (c *cloud) inUse(reservation string) int64 {
	c.t.Helper()
	return get(c, c.Reservations.Get(project, zone, reservation)).SpecificReservation.InUseCount
}

func affinityTo(reservation string) *compute.ReservationAffinity {
	return &compute.ReservationAffinity{ConsumeReservationType: "SPECIFIC_RESERVATION", Key: "compute.googleapis.com/reservation-name", Values: []string{reservation}}
}

func needing(reservation string) func(*compute.Instance) {
	return func(vm *compute.Instance) { vm.ReservationAffinity = affinityTo(reservation) }
}

func TestAVMFailsForWantOfTheReservationThatItNames(t *testing.T) {
	c := newCloud(t)
	c.invalid(c.insertVM("a", needing("held")), "Specified reservations [held] do not exist")
	c.reserve("held", 1, true)
	c.createVM("unasked")
	c.fails(c.insertVM("a", needing("held"), ofType("n2-standard-4")), "CONDITION_NOT_MET", "No available resources in specified reservations")
	assert.Equal(t, zonePath+"/reservations/held", c.createVM("a", needing("held")).ResourceStatus.ReservationConsumptionInfo.ConsumedReservation)
	c.fails(c.insertVM("b", needing("held")), "CONDITION_NOT_MET", "does not have available resources for the request")
	c.rejects("DELETE $zone/reservations/held", "", "already being used by '$zone/instances/a'")

	c.do(c.Instances.Stop(project, zone, "a"))
	c.createVM("b", needing("held"))
	c.fails(c.Instances.Start(project, zone, "a"), "CONDITION_NOT_MET", "does not have available resources")
	c.accepts("$zone/reservations/held/resize", "{specificSkuCount: 2}")
	c.do(c.Instances.Start(project, zone, "a"))
	c.rejects("$zone/reservations/held/resize", "{specificSkuCount: 1}", "smaller than the 2 instances")
	c.do(c.Instances.Delete(project, zone, "b"))
	assert.EqualValues(t, 1, c.inUse("held"))
	c.shows("$zone/reservations/held/reservationBlocks", "{items: null}")
}

func TestMatchingVMsFillAnOpenReservationAndUseItsQuota(t *testing.T) {
	c := newCloud(t)
	cpus := func() float64 { return usage(get(c, c.Regions.Get(project, region)).Quotas)["N2_CPUS"] }
	c.createVM("earlier")
	c.createVM("aloof", func(vm *compute.Instance) {
		vm.ReservationAffinity = &compute.ReservationAffinity{ConsumeReservationType: "NO_RESERVATION"}
	})
	c.reserve("open", 2, false)
	assert.Equal(t, []any{int64(1), 6.0}, []any{c.inUse("open"), cpus()})

	c.setQuota(region, "N2_CPUS", 6)
	c.rejects("$zone/reservations/open/resize", "{specificSkuCount: 3}", "Quota 'N2_CPUS' exceeded")
	c.createVM("later")
	c.fails(c.insertVM("extra"), "QUOTA_EXCEEDED", "N2_CPUS")
	c.setQuota(region, "N2_CPUS", 100)
	c.createVM("extra")
	c.do(c.Instances.Delete(project, zone, "earlier"))
	assert.Equal(t, []any{int64(2), 6.0}, []any{c.inUse("open"), cpus()})
	c.accepts("DELETE $zone/reservations/open", "")
	assert.Equal(t, []any{"RUNNING", 6.0}, []any{c.vm("later").Status, cpus()})
	c.shows("$zone/instances/later", "{resourceStatus.reservationConsumptionInfo: null}")
}

func TestVMsThatLoseTheirReservationMoveToAnotherWithRoom(t *testing.T) {
	c := newCloud(t)
	c.reserve("first", 2, false)
	c.createVM("a")
	c.createVM("b")
	c.reserve("second", 2, false)
	assert.EqualValues(t, 0, c.inUse("second"))
	c.accepts("$zone/reservations/first/resize", "{specificSkuCount: 1}")
	assert.EqualValues(t, 1, c.inUse("second"))
	c.accepts("DELETE $zone/reservations/first", "")
	assert.EqualValues(t, 2, c.inUse("second"))
}

func TestAReservationOutlastsAStockout(t *testing.T) {
	c := newCloud(t)
	c.reserve("open", 1, false)
	c.inject(`"type": "stockout", "zone": "us-central1-a"`)
	c.createVM("a")
	c.fails(c.insertVM("b"), "ZONE_RESOURCE_POOL_EXHAUSTED", "")
	c.rejects("$zone/reservations/open/resize", "{specificSkuCount: 2}", "does not have enough resources")
}

func TestAGroupWaitsForItsReservation(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("held", func(p *compute.InstanceProperties) { p.ReservationAffinity = affinityTo("held") }))
	c.accepts("$zone/reservations", "{name: held, specificReservationRequired: true, specificReservation: {count: 1, sourceInstanceTemplate: $global/instanceTemplates/held}}")
	c.do(c.insertGroup(2, numbered, func(m *manager) { m.InstanceTemplate = template("held") }))
	assert.Equal(t, map[string]int{"RUNNING": 1, "": 1}, tally(c.members(), byStatus))
	assert.Contains(t, c.member("web-2").LastAttempt.Errors.Errors[0].Message, "does not have available resources")
	c.accepts("$zone/reservations/held/resize", "{specificSkuCount: 2}")
	c.advance("10m")
	assert.Equal(t, map[string]int{"RUNNING": 2}, tally(c.members(), byStatus))
}

func TestAReservationIsSharedAndExpires(t *testing.T) {
	c := newCloud(t)
	const shape = "specificReservation: {count: 1, instanceProperties: {machineType: n2-standard-2}}"
	c.rejects("$zone/reservations", "{name: bad, specificReservation: {count: 1, instanceProperties: {machineType: n2-tiny}}}", "does not exist in zone")
	c.rejects("$zone/reservations", "{name: bad, specificReservation: {count: 0}}", "greater than or equal to 1")
	c.accepts("$zone/reservations", "{name: lent, specificReservationRequired: true, shareSettings: {shareType: SPECIFIC_PROJECTS}, "+shape+"}")
	borrow := c.Instances.Insert("friend", zone, newVM("a", needing("projects/demo/reservations/lent")))
	c.invalid(borrow, "do not exist")
	c.accepts("PATCH $zone/reservations/lent?paths=shareSettings.projectMap.friend", "{shareSettings: {projectMap: {friend: {projectId: friend}}}}")
	c.do(borrow)
	assert.EqualValues(t, 1, c.inUse("lent"))

	c.accepts("$zone/reservations", "{name: brief, deleteAfterDuration: {seconds: 3600}, "+shape+"}")
	c.advance("59m")
	c.shows("$zone/reservations/brief", "{status: READY}")
	c.advance("2m")
	missing(c, c.Reservations.Get(project, zone, "brief"))
}

func TestAReservationHasTheLocalSSDsThatComeWithItsMachineType(t *testing.T) {
	c := newCloud(t)
	c.accepts("$zone/reservations", "{name: held, specificReservationRequired: true, specificReservation: {count: 1, instanceProperties: {machineType: c3-standard-8-lssd}}}")
	c.createVM("a", needing("held"), ofType("c3-standard-8-lssd"))
	assert.EqualValues(t, 1, c.inUse("held"))
}

func TestAVMThatNamesAReservationCannotBecomeSpot(t *testing.T) {
	c := newCloud(t)
	c.reserve("held", 1, true)
	c.createVM("a", needing("held"))
	c.do(c.Instances.Stop(project, zone, "a"))
	c.invalid(c.Instances.SetScheduling(project, zone, "a", &compute.Scheduling{ProvisioningModel: "SPOT"}), "cannot consume reservations")
}
