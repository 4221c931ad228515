from kf_widgets.lessons.kinds import Lesson

# This chapter is a game at `kf.play()`, which nothing grades.
LESSONS: list[Lesson] = []
