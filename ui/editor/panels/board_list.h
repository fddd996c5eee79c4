#pragma once

#include "ui/editor/panels/document_panel.h"

#include <QListView>
#include <QPointer>

namespace gridwright {

class Document;
class Preferences;

/// A document's boards as thumbnails. It shows only while there is more than one.
class BoardList : public QListView {
    Q_OBJECT

public:
    BoardList(Document& document, const Preferences& preferences, QWidget* parent);

    /// Null brings the boards' own thumbnails back.
    void takeThumbnailsFrom(DocumentPanel* panel);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void followDocument();

    Document& m_document;
    QPointer<DocumentPanel> m_thumbnails;
};

} // namespace gridwright
