#pragma once

#include "core/ingest/screening/screening.h"
#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ductus {

class Banner;

/// Offers to make reference texts of what other senders wrote. Hidden while there is nothing to offer.
class ReferenceOffer : public QWidget {
    Q_OBJECT

public:
    /// A failure goes to `banner`.
    ReferenceOffer(OpenCase& open_case, Banner& banner, QWidget* parent = nullptr);

    /// Drops the present offer, and looks for a new one if reference texts are `lacking`.
    void renew(bool lacking);

private:
    void accept();

    OpenCase& case_;
    Banner& banner_;
    QLabel* text_;
    QPushButton* accept_;
    Remedy remedy_;
    LatestJob looking_;
};

} // namespace ductus
