package computeclient_test

import (
	"context"
	"fmt"
	"log"
	"net/http/httptest"

	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/clients/computeclient"
	"github.com/gcesim/gcesim/server"
)

// An emulator runs inside the test's own process, and Google's client creates a VM in it.
func Example() {
	emulator := must(server.New(server.Options{}))
	defer emulator.Close()
	web := httptest.NewServer(emulator.Handler())
	defer web.Close()

	gce := must(computeclient.New(context.Background(), web.URL))
	operation := must(gce.Instances.Insert("demo", "us-central1-a", &compute.Instance{
		Name:        "web-1",
		MachineType: "zones/us-central1-a/machineTypes/e2-small",
		Disks: []*compute.AttachedDisk{{Boot: true, AutoDelete: true, InitializeParams: &compute.AttachedDiskInitializeParams{
			SourceImage: "projects/debian-cloud/global/images/family/debian-12",
		}}},
		NetworkInterfaces: []*compute.NetworkInterface{{Network: "global/networks/default"}},
	}).Do())
	operation = must(gce.ZoneOperations.Wait("demo", "us-central1-a", operation.Name).Do())
	vm := must(gce.Instances.Get("demo", "us-central1-a", "web-1").Do())
	fmt.Println(operation.Status, vm.Status, vm.NetworkInterfaces[0].NetworkIP)

	_, err := gce.Disks.Delete("demo", "us-central1-a", "web-1").Do()
	fmt.Println(err)
	// Output:
	// DONE RUNNING 10.128.0.2
	// googleapi: Error 400: The disk resource 'projects/demo/zones/us-central1-a/disks/web-1' is already being used by 'projects/demo/zones/us-central1-a/instances/web-1', resourceInUseByAnotherResource
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}
