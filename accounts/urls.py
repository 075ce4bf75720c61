from django.urls import path

from accounts import api as views

urlpatterns = [
    path("auth/token/", views.TokenView.as_view()),
    path("auth/tokens/<id:pk>/", views.OwnTokenView.as_view()),
    path("auth/password/", views.PasswordView.as_view()),
]
