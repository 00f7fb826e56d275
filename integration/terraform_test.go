//go:build clients

package integration

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// terraform returns Terraform, initialised in a copy of a folder of testdata.
func (c *cloud) terraform(configuration string) *tool {
	c.t.Helper()
	tf := c.tool("terraform",
		"GOOGLE_COMPUTE_CUSTOM_ENDPOINT="+c.url+v1, "GOOGLE_OAUTH_ACCESS_TOKEN=fake", "GOOGLE_PROJECT="+project,
		"GOOGLE_REGION="+region, "GOOGLE_ZONE="+zone, "CHECKPOINT_DISABLE=1", "TF_INPUT=0", "TF_CLI_ARGS=-no-color")
	require.NoError(c.t, os.CopyFS(tf.dir, os.DirFS(filepath.Join("testdata", configuration))))
	tf.run("init -plugin-dir=" + filepath.Join(os.Getenv("CLIENT_TOOLS"), "plugins"))
	return tf
}

// converge applies the configuration, and then checks that a plan finds no change.
func (t *tool) converge(variables string) (applied string) {
	t.c.t.Helper()
	applied = t.run("apply -auto-approve " + variables)
	t.run("plan -detailed-exitcode " + variables)
	return applied
}

func TestTerraformRunsAVMsLife(t *testing.T) {
	c := newCloud(t)
	tf := c.terraform("vm")
	assert.Contains(t, tf.converge(""), "6 added")
	assert.Equal(t, "e2-small", base(c.vm("web").MachineType))

	assert.Contains(t, tf.converge("-var=changed=true"), "0 added, 3 changed, 0 destroyed")
	assert.Equal(t, []string{"e2-medium", "RUNNING"}, []string{base(c.vm("web").MachineType), c.vm("web").Status})

	tf.run("destroy -auto-approve")
	assert.Empty(t, get(c, c.Disks.List(project, zone)).Items)
	assert.Len(t, get(c, c.Networks.List(project)).Items, 1)
}
