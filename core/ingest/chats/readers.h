#pragma once

#include "core/ingest/reader.h"

namespace ductus {

extern const Reader whatsapp_reader;
extern const Reader telegram_reader;
extern const Reader telegram_html_reader;
/// Facebook Messenger and Instagram.
extern const Reader messenger_reader;
extern const Reader slack_reader;
/// DiscordChatExporter's files, and those of Discord's own data package.
extern const Reader discord_json_reader;
extern const Reader discord_csv_reader;
/// Refuses the exports that would otherwise pass for a web page or for prose.
extern const Reader unread_export_reader;
/// The data files of an X (Twitter) archive.
extern const Reader x_archive_reader;
/// The XML of SMS Backup & Restore.
extern const Reader sms_backup_reader;

} // namespace ductus
