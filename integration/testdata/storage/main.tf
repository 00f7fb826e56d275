variable "changed" {
  type    = bool
  default = false
}

locals {
  labels  = { env = var.changed ? "prod" : "test" }
  kms_key = "projects/demo/locations/us-central1/keyRings/ring/cryptoKeys/key"
}

resource "google_compute_resource_policy" "backup" {
  name        = "backup"
  description = "Backups"
  snapshot_schedule_policy {
    schedule {
      weekly_schedule {
        day_of_weeks {
          day        = var.changed ? "FRIDAY" : "MONDAY"
          start_time = "04:00"
        }
      }
    }
    retention_policy {
      max_retention_days    = var.changed ? 30 : 7
      on_source_disk_delete = "APPLY_RETENTION_POLICY"
    }
    snapshot_properties {
      labels            = { kind = "backup" }
      storage_locations = ["us"]
      guest_flush       = true
      chain_name        = "weekly"
    }
  }
}

resource "google_compute_disk" "boot" {
  name                      = "boot"
  description               = "A boot disk"
  type                      = "pd-ssd"
  image                     = "debian-cloud/debian-12"
  size                      = var.changed ? 30 : 20
  physical_block_size_bytes = 4096
  labels                    = local.labels
  disk_encryption_key {
    kms_key_self_link = local.kms_key
  }
}

resource "google_compute_disk_resource_policy_attachment" "boot" {
  name = google_compute_resource_policy.backup.name
  disk = google_compute_disk.boot.name
}

resource "google_compute_disk" "fast" {
  name                   = "fast"
  type                   = "hyperdisk-balanced"
  size                   = 100
  provisioned_iops       = var.changed ? 6000 : 3000
  provisioned_throughput = var.changed ? 200 : 140
  access_mode            = var.changed ? "READ_WRITE_MANY" : "READ_WRITE_SINGLE"
  licenses               = ["https://www.googleapis.com/compute/v1/projects/vm-options/global/licenses/enable-vmx"]
  guest_os_features {
    type = "GVNIC"
  }
}

resource "google_compute_snapshot" "boot" {
  name              = "boot"
  description       = "A snapshot"
  source_disk       = google_compute_disk.boot.id
  chain_name        = "manual"
  storage_locations = ["us-central1"]
  labels            = local.labels
  snapshot_encryption_key {
    kms_key_self_link = local.kms_key
  }
}

resource "google_compute_image" "app" {
  name              = "app"
  description       = "An image"
  family            = "app"
  source_snapshot   = google_compute_snapshot.boot.id
  storage_locations = ["us"]
  labels            = local.labels
  image_encryption_key {
    kms_key_self_link = local.kms_key
  }
}

resource "google_compute_region_disk" "shared" {
  name          = "shared"
  type          = "pd-balanced"
  snapshot      = google_compute_snapshot.boot.id
  size          = var.changed ? 60 : 50
  replica_zones = ["us-central1-a", "us-central1-b"]
  labels        = local.labels
}

resource "google_compute_region_disk" "replica" {
  name          = "replica"
  region        = "us-east1"
  type          = "pd-balanced"
  size          = 10
  replica_zones = ["us-east1-b", "us-east1-c"]
  async_primary_disk {
    disk = google_compute_disk.primary.id
  }
}

resource "google_compute_disk" "primary" {
  name = "primary"
  type = "pd-balanced"
  size = 10
}

resource "google_compute_disk_async_replication" "primary" {
  primary_disk = google_compute_disk.primary.id
  secondary_disk {
    disk = google_compute_region_disk.replica.id
  }
}

# A key that the customer supplies cannot be imported, so these are kept apart.
resource "google_compute_disk" "sealed" {
  name = "sealed"
  size = 10
  disk_encryption_key {
    raw_key = base64encode("thirty-two bytes that are secret")
  }
}

resource "google_compute_snapshot" "sealed" {
  name        = "sealed"
  source_disk = google_compute_disk.sealed.id
  source_disk_encryption_key {
    raw_key = google_compute_disk.sealed.disk_encryption_key[0].raw_key
  }
  snapshot_encryption_key {
    raw_key = google_compute_disk.sealed.disk_encryption_key[0].raw_key
  }
}
