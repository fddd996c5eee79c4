#pragma once

#include "core/board.h"
#include "ui/book/pages_dialog.h"

class QPushButton;

namespace gridwright {

class Document;

/// Changes how a book's pages look.
class DesignDialog : public PagesDialog {
    Q_OBJECT

public:
    DesignDialog(const Document& document, QWidget* parent);

    BookDesign design() const;

private:
    using Picture = std::string BookDesign::*;

    void addPictureButton(QBoxLayout& row, Picture picture);
    void choosePicture(Picture picture);
    void refresh();

    const Document& m_document;
    /// It holds the pictures, which no field does.
    BookDesign m_design;
    QLineEdit* m_title;
    QLineEdit* m_name;
    QList<std::pair<bool BookDesign::*, QCheckBox*>> m_switches;
    QList<std::pair<Picture, QPushButton*>> m_pictures;
    BackgroundTask m_loading;
};

} // namespace gridwright
