#pragma once

#include <QListView>

namespace gridwright {

class Document;
class Preferences;

/// A document's boards as thumbnails. It shows only while there is more than one.
class BoardList : public QListView {
    Q_OBJECT

public:
    BoardList(Document& document, const Preferences& preferences, QWidget* parent);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void followDocument();

    Document& m_document;
};

} // namespace gridwright
