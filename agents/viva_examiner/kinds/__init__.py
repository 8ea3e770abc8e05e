"""Types that know how a syllabus and an answer are said."""
