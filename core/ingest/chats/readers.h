#pragma once

#include "core/ingest/reader.h"

namespace ductus {

extern const Reader whatsapp_reader;
extern const Reader telegram_reader;
/// The data files of an X (Twitter) archive.
extern const Reader x_archive_reader;
/// The XML of SMS Backup & Restore.
extern const Reader sms_backup_reader;

} // namespace ductus
