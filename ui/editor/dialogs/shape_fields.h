#pragma once

#include "core/text/diagnostic.h"
#include "ui/editor/model/background_task.h"
#include "ui/paint/masks.h"

#include <QImage>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace gridwright {

class FormDialog;

/// The fields of a form that choose a mask: one of our shapes, typed words or a picture.
class ShapeFields : public QObject {
    Q_OBJECT
public:
    /// `none` names the choice of no mask. If `key` is given, the choice is remembered under it.
    ShapeFields(FormDialog& dialog, const QString& none, const QString& key = {});

    /// It is null if no mask is chosen.
    const Result<Mask>& mask() const { return m_mask; }
    bool isChosen() const;
    bool isWords() const;
    void chooseNone();
    void setShown(bool isShown);

Q_SIGNALS:
    /// The user has taken another kind of mask, or typed other words.
    void chosen();

private:
    void takeMask();
    void follow();
    void choosePicture();

    FormDialog& m_dialog;
    QComboBox* m_choice;
    QLineEdit* m_words;
    QPushButton* m_browse;
    Result<Mask> m_picture;
    Result<Mask> m_mask;
    bool m_isShown = true;
    BackgroundTask m_task;
};

} // namespace gridwright
