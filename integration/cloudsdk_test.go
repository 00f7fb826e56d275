package integration

import (
	"testing"

	compute "cloud.google.com/go/compute/apiv1"
	"cloud.google.com/go/compute/apiv1/computepb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/iterator"

	"github.com/gcesim/gcesim/clients/computeclient"
)

func TestAVMsLifeThroughTheCloudClientLibrary(t *testing.T) {
	ctx := t.Context()
	instances, err := compute.NewInstancesRESTClient(ctx, computeclient.Options(newCloud(t).url)...)
	require.NoError(t, err)
	defer instances.Close()
	await := func(operation *compute.Operation, err error) error {
		require.NoError(t, err)
		return operation.Wait(ctx)
	}
	status := func() string {
		vm, err := instances.Get(ctx, &computepb.GetInstanceRequest{Project: project, Zone: zone, Instance: "web"})
		require.NoError(t, err)
		return vm.GetStatus()
	}

	require.NoError(t, await(instances.Insert(ctx, &computepb.InsertInstanceRequest{Project: project, Zone: zone, InstanceResource: &computepb.Instance{
		Name: new("web"), MachineType: new(machineType("e2-small")), NetworkInterfaces: []*computepb.NetworkInterface{{}},
		Disks: []*computepb.AttachedDisk{{Boot: new(true), InitializeParams: &computepb.AttachedDiskInitializeParams{
			SourceImage: new(debian), DiskSizeGb: new(int64(20)),
		}}},
	}})))
	listed, err := instances.List(ctx, &computepb.ListInstancesRequest{Project: project, Zone: zone}).Next()
	require.NoError(t, err)
	assert.EqualValues(t, 20, listed.GetDisks()[0].GetDiskSizeGb())
	assert.NotNil(t, listed.DeletionProtection)

	require.ErrorContains(t, await(instances.SetMachineType(ctx, &computepb.SetMachineTypeInstanceRequest{
		Project: project, Zone: zone, Instance: "web",
		InstancesSetMachineTypeRequestResource: &computepb.InstancesSetMachineTypeRequest{MachineType: new(machineType("e2-medium"))},
	})), "Instance is starting or running.")
	require.NoError(t, await(instances.Stop(ctx, &computepb.StopInstanceRequest{Project: project, Zone: zone, Instance: "web"})))
	assert.Equal(t, "TERMINATED", status())
	require.NoError(t, await(instances.Start(ctx, &computepb.StartInstanceRequest{Project: project, Zone: zone, Instance: "web"})))
	assert.Equal(t, "RUNNING", status())
	require.NoError(t, await(instances.Delete(ctx, &computepb.DeleteInstanceRequest{Project: project, Zone: zone, Instance: "web"})))
	_, err = instances.List(ctx, &computepb.ListInstancesRequest{Project: project, Zone: zone}).Next()
	assert.ErrorIs(t, err, iterator.Done)
}
