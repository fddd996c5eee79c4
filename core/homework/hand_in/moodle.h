#pragma once

#include <QString>

#include <optional>

namespace gridwright {

/// What Moodle puts into the name of each pupil's folder or file: `Anna Li_11_assignsubmission_file`.
struct MoodleName {
    QString pupil;
    /// It numbers the pupils of one assignment.
    QString id;
    bool isOnlineText = false;
    /// Where Moodle's part of the path ends. In an archive without folders, the file's own name follows.
    qsizetype end = 0;
};

std::optional<MoodleName> moodleNameIn(const QString& path);
/// The name under which "Upload multiple feedback files" gives a file to this pupil.
QString moodleFeedbackName(const MoodleName& name);
/// The code that a pupil has typed into Moodle's editor.
QString plainTextOf(const QString& html);

} // namespace gridwright
