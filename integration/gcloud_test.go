//go:build clients

package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (c *cloud) gcloud() *tool {
	return c.tool("gcloud",
		"CLOUDSDK_API_ENDPOINT_OVERRIDES_COMPUTE="+c.url+v1, "CLOUDSDK_AUTH_DISABLE_CREDENTIALS=true",
		"CLOUDSDK_CORE_PROJECT="+project, "CLOUDSDK_COMPUTE_ZONE="+zone, "CLOUDSDK_CORE_DISABLE_PROMPTS=1",
		"CLOUDSDK_CORE_DISABLE_USAGE_REPORTING=true", "CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK=true")
}

func TestGcloudRunsAVMsLife(t *testing.T) {
	gcloud := newCloud(t).gcloud()
	const names = " --format=value(name,status)"
	assert.Equal(t, "a\tRUNNING\nb\tRUNNING", gcloud.run("compute instances create a b --labels=env=test"+names))
	assert.Regexp(t, `a +us-central1-a +n1-standard-1 +10\.128\.0\.2 +198\.\S+ +RUNNING`, gcloud.run("compute instances list"))
	assert.Contains(t, gcloud.run("compute instances describe a"), "kind: compute#instance")

	assert.Equal(t, "data\tREADY", gcloud.run("compute disks create data --size=20GB --type=pd-ssd"+names))
	gcloud.run("compute instances attach-disk a --disk=data")
	_, messages, err := gcloud.try("compute disks delete data")
	require.Error(t, err)
	assert.Contains(t, messages, "is already being used by")

	gcloud.run("compute instances stop a")
	assert.Equal(t, "a\tTERMINATED", gcloud.run("compute instances list --filter=status=TERMINATED"+names))
	gcloud.run("compute instances start a")
	assert.Equal(t, "a\tRUNNING", gcloud.run("compute instances list --zones="+zone+" --filter=name=a"+names))
	gcloud.run("compute instances delete a b")
	assert.Equal(t, "data\tREADY", gcloud.run("compute disks list"+names))
}

func TestGcloudBuildsAnImageAndAFleet(t *testing.T) {
	c := newCloud(t)
	gcloud := c.gcloud()
	for _, command := range []string{
		"instances create builder --provisioning-model=SPOT --max-run-duration=1h --instance-termination-action=DELETE",
		"disks snapshot builder --snapshot-names=built",
		"images create app-1 --source-snapshot=built --family=app",
		"instance-templates create node --image-family=app --image-project=demo --machine-type=e2-small",
		"instances bulk create --name-pattern=node-## --count=3 --zone=" + zone + " --source-instance-template=node",
		"instances add-iam-policy-binding node-01 --member=domain:example.com --role=roles/compute.osLogin",
	} {
		gcloud.run("compute " + command)
	}
	c.advance("2h")
	assert.Equal(t, []string{"node-01", "node-02", "node-03"}, c.vmNames(zone))
	assert.Equal(t, "app-1", base(c.disk("node-03").SourceImage))
}
