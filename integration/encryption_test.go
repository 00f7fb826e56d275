package integration

import (
	"crypto/sha256"
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/api/compute/v1"

	"github.com/gcesim/gcesim/server"
)

const (
	secret = "thirty-two bytes that are secret"
	kmsKey = "projects/demo/locations/us-central1/keyRings/ring/cryptoKeys/key"
)

func rawKey(bytes string) *compute.CustomerEncryptionKey {
	return &compute.CustomerEncryptionKey{RawKey: base64.StdEncoding.EncodeToString([]byte(bytes))}
}

func TestACustomersKeyIsNeededForEveryUseAndNeverStored(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c, stop := startCloud(t, server.Options{Timing: server.Manual, DB: filepath.Join(dir, "state.db")})
	type key = compute.CustomerEncryptionKey
	right, hash := rawKey(secret), sha256.Sum256([]byte(secret))
	shown := &key{Sha256: base64.StdEncoding.EncodeToString(hash[:])}
	needsKey := func(path string, use func(*key) write) {
		t.Helper()
		for _, none := range []*key{nil, shown} {
			refused(c, use(none), 400, "resourceIsEncryptedWithCustomerEncryptionKey",
				"'"+path+"' is protected with a customer supplied encryption key, but none was provided.")
		}
		refused(c, use(rawKey(strings.ToUpper(secret))), 400, "customerEncryptionKeyIsIncorrect",
			"The encryption key provided for "+path+" does not match the key that it was encrypted with.")
		c.do(use(right))
	}
	const disk, snapshot, image = zonePath + "/disks/data", globalPath + "/snapshots/snap", globalPath + "/images/image"
	assert.Equal(t, shown, c.createDisk(&compute.Disk{Name: "data", DiskEncryptionKey: right}).DiskEncryptionKey)
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", DiskEncryptionKey: rawKey("short")}), "must be 256 bits long")

	needsKey(disk, func(k *key) write {
		return c.Disks.CreateSnapshot(project, zone, "data", &compute.Snapshot{Name: "snap", SourceDiskEncryptionKey: k, SnapshotEncryptionKey: right})
	})
	needsKey(disk, func(k *key) write {
		return c.Images.Insert(project, &compute.Image{Name: "image", SourceDisk: disk, SourceDiskEncryptionKey: k, ImageEncryptionKey: right})
	})
	needsKey(disk, func(k *key) write {
		return c.insertDisk(&compute.Disk{Name: "clone", SourceDisk: disk, DiskEncryptionKey: k})
	})
	needsKey(snapshot, func(k *key) write {
		return c.insertDisk(&compute.Disk{Name: "restored", SourceSnapshot: snapshot, SourceSnapshotEncryptionKey: k})
	})
	needsKey(image, func(k *key) write {
		return c.insertVM("web", func(vm *compute.Instance) {
			vm.Disks[0].InitializeParams = &compute.AttachedDiskInitializeParams{SourceImage: image, SourceImageEncryptionKey: k}
		})
	})
	needsKey(disk, func(k *key) write {
		return c.Instances.AttachDisk(project, zone, "web", &compute.AttachedDisk{Source: disk, DiskEncryptionKey: k})
	})
	assert.Equal(t, shown, c.vm("web").Disks[1].DiskEncryptionKey)
	needsKey(disk, func(k *key) write {
		return c.MachineImages.Insert(project, &compute.MachineImage{
			Name: "whole", SourceInstance: zonePath + "/instances/web",
			SourceDiskEncryptionKeys: []*compute.SourceDiskEncryptionKey{{SourceDisk: disk, DiskEncryptionKey: k}},
		})
	})
	refused(c, c.Instances.Update(project, zone, "web", c.vm("web")).MinimalAction("RESTART").MostDisruptiveAllowedAction("RESTART"),
		400, "resourceIsEncryptedWithCustomerEncryptionKey", disk)
	c.begin(c.Instances.SetTags(project, zone, "web", c.vm("web").Tags))
	c.begin(c.Instances.Stop(project, zone, "web")) // queued, so that the next call finds the VM running
	c.fails(c.Instances.Start(project, zone, "web"), "RESOURCE_IS_ENCRYPTED_WITH_CUSTOMER_ENCRYPTION_KEY", disk)
	refused(c, c.Instances.Start(project, zone, "web"), 400, "resourceIsEncryptedWithCustomerEncryptionKey", disk)
	needsKey(disk, func(k *key) write {
		return c.Instances.StartWithEncryptionKey(project, zone, "web", &compute.InstancesStartWithEncryptionKeyRequest{
			Disks: []*compute.CustomerEncryptionKeyProtectedDisk{{Source: disk, DiskEncryptionKey: k}},
		})
	})

	// A request that is still waiting is stored too.
	c.begin(c.Instances.AttachDisk(project, zone, "web", &compute.AttachedDisk{Source: zonePath + "/disks/clone", DiskEncryptionKey: right}))
	stop()
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	var stored []byte
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		stored = append(stored, content...)
	}
	has := func(text string) bool { return strings.Contains(string(stored), text) }
	assert.Equal(t, []bool{true, false, false}, []bool{has(shown.Sha256), has(right.RawKey), has(secret)})
}

func TestKMSKeysHaveVersions(t *testing.T) {
	c := newCloud(t)
	managed := func(name string) *compute.CustomerEncryptionKey {
		return &compute.CustomerEncryptionKey{KmsKeyName: name}
	}
	data := c.createDisk(&compute.Disk{Name: "data", DiskEncryptionKey: managed(kmsKey)})
	assert.Equal(t, kmsKey+"/cryptoKeyVersions/1", data.DiskEncryptionKey.KmsKeyName)
	assert.Equal(t, data.DiskEncryptionKey, c.createSnapshot("data").SnapshotEncryptionKey)
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", DiskEncryptionKey: managed("key")}), "kmsKeyName")
	c.invalid(c.insertDisk(&compute.Disk{Name: "bad", SourceDisk: data.SelfLink, DiskEncryptionKey: managed(kmsKey + "2")}), "same encryption key")

	c.createVM("web", withDisk(&compute.AttachedDisk{Source: data.SelfLink}))
	c.do(c.Disks.UpdateKmsKey(project, zone, "data", &compute.DiskUpdateKmsKeyRequest{}))
	assert.Equal(t, kmsKey+"/cryptoKeyVersions/2", c.vm("web").Disks[1].DiskEncryptionKey.KmsKeyName)
	c.do(c.Snapshots.UpdateKmsKey(project, "snap", &compute.SnapshotUpdateKmsKeyRequest{KmsKeyName: kmsKey + "2"}))
	assert.Equal(t, kmsKey+"2/cryptoKeyVersions/1", get(c, c.Snapshots.Get(project, "snap")).SnapshotEncryptionKey.KmsKeyName)
	refused(c, c.Disks.UpdateKmsKey(project, zone, "web", &compute.DiskUpdateKmsKeyRequest{}), 400, "invalidResourceUsage", "not encrypted with a Cloud KMS key")
}

func TestAWrappedKeyOpensOnlyWhatItSealed(t *testing.T) {
	c := newCloud(t)
	wrapped := func(bytes string) *compute.CustomerEncryptionKey {
		return &compute.CustomerEncryptionKey{RsaEncryptedKey: rawKey(bytes).RawKey}
	}
	assert.Empty(t, c.createDisk(&compute.Disk{Name: "data", DiskEncryptionKey: wrapped("one")}).DiskEncryptionKey.RsaEncryptedKey)
	snapshot := func(bytes string) write {
		return c.Disks.CreateSnapshot(project, zone, "data", &compute.Snapshot{Name: "snap", SourceDiskEncryptionKey: wrapped(bytes)})
	}
	refused(c, snapshot("two"), 400, "customerEncryptionKeyIsIncorrect", "does not match")
	c.do(snapshot("one"))
}
