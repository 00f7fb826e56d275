package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/api/compute/v1"
)

type bulkRequest = compute.BulkInsertInstanceResource

func (c *cloud) vmNames(zone string) (names []string) {
	for _, vm := range get(c, c.Instances.List(project, zone)).Items {
		names = append(names, vm.Name)
	}
	return names
}

func TestBulkInsertNamesItsVMs(t *testing.T) {
	c := newCloud(t, manual)
	c.createVM("node-007")
	insert := func(request *bulkRequest) write {
		request.InstanceProperties = newProperties()
		return c.Instances.BulkInsert(project, zone, request)
	}
	operation := c.begin(insert(&bulkRequest{Count: 2, NamePattern: "node-###"}))
	assert.Equal(t, "PROVISIONING", c.vm("node-009").Status)
	status := c.finish(operation).InstancesBulkInsertOperationMetadata.PerLocationStatus["zones/"+zone]
	assert.Equal(t, compute.BulkInsertOperationStatus{Status: "DONE", CreatedVmCount: 2, TargetVmCount: 2}, status)
	assert.Equal(t, "RUNNING", c.vm("node-009").Status)
	assert.Len(t, get(c, c.ZoneOperations.List(project, zone).Filter(`operationGroupId = "`+operation.OperationGroupId+`"`)).Items, 3)

	named := map[string]compute.BulkInsertInstanceResourcePerInstanceProperties{"a": {}, "b": {Hostname: "b.example.com"}}
	c.do(insert(&bulkRequest{Count: 2, PerInstanceProperties: named}))
	assert.Equal(t, "b.example.com", c.vm("b").Hostname)
	refused(c, insert(&bulkRequest{Count: 2, PerInstanceProperties: named}), 409, "alreadyExists", "/instances/a'")
	sealed := newProperties(func(p *compute.InstanceProperties) { p.Disks[0].DiskEncryptionKey = rawKey(secret) })
	c.invalid(c.Instances.BulkInsert(project, zone, &bulkRequest{Count: 1, NamePattern: "x-#", InstanceProperties: sealed}), "cannot be created in bulk")
	c.invalid(insert(&bulkRequest{Count: 10, NamePattern: "x-#"}), "too few digits")
	c.invalid(insert(&bulkRequest{Count: 2, NamePattern: "x-#-#"}), "one continuous sequence")
	c.invalid(insert(&bulkRequest{Count: 5001, NamePattern: "x-####"}), "'resource.count'")
	assert.Equal(t, []string{"a", "b", "node-007", "node-008", "node-009"}, c.vmNames(zone))
}

func TestBulkInsertKeepsAtLeastItsMinimumOrNothing(t *testing.T) {
	c := newCloud(t)
	tiny := c.createSubnet("tiny", "10.0.0.0/29") // room for four
	insert := func(least int64) write {
		return c.Instances.BulkInsert(project, zone, &bulkRequest{
			Count: 6, MinCount: least, NamePattern: "node-#",
			InstanceProperties: newProperties(func(p *compute.InstanceProperties) { p.NetworkInterfaces[0].Subnetwork = tiny.SelfLink }),
		})
	}
	failed := c.fails(insert(0), "VM_MIN_COUNT_NOT_REACHED", "Requested minimum count of 6 VMs could not be created.")
	assert.Equal(t, "IP_SPACE_EXHAUSTED", failed.Error.Errors[1].Code)
	assert.Empty(t, c.vmNames(zone))
	assert.Empty(t, get(c, c.Disks.List(project, zone)).Items)

	c.setQuota(region, "INSTANCES", 3)
	refused(c, insert(4), 403, "quotaExceeded", "Quota 'INSTANCES' exceeded.")
	status := c.do(insert(2)).InstancesBulkInsertOperationMetadata.PerLocationStatus["zones/"+zone]
	assert.Equal(t, []int64{3, 3}, []int64{status.CreatedVmCount, status.FailedToCreateVmCount})
	assert.Len(t, c.vmNames(zone), 3)
}

func TestRegionalBulkInsertFollowsItsLocationPolicy(t *testing.T) {
	c := newCloud(t)
	c.do(c.insertTemplate("node"))
	insert := func(pattern, shape string) write {
		return c.RegionInstances.BulkInsert(project, region, &bulkRequest{
			Count: 3, NamePattern: pattern, SourceInstanceTemplate: "global/instanceTemplates/node",
			LocationPolicy: &compute.LocationPolicy{TargetShape: shape, Locations: map[string]compute.LocationPolicyLocation{
				"zones/" + zone: {Preference: "DENY"}, "zones/us-central1-b": {Constraints: &compute.LocationPolicyLocationConstraints{MaxCount: 1}},
			}},
		})
	}
	c.do(insert("one-#", "ANY_SINGLE_ZONE"))
	c.do(insert("even-#", "BALANCED"))
	assert.Equal(t, [][]string{nil, {"even-3"}, {"even-1", "one-1", "one-2", "one-3"}, {"even-2"}},
		[][]string{c.vmNames(zone), c.vmNames("us-central1-b"), c.vmNames("us-central1-c"), c.vmNames("us-central1-f")})
}
