"""What the product's views are measured against. They share its server and middleware."""

from django.urls import path
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import AllowAny
from rest_framework.response import Response

from config import urls
from league.models import Adjustment


@api_view(["POST"])
@permission_classes([AllowAny])
def insert_one_row(request):
    return Response({"id": Adjustment.objects.create(**request.data).pk}, 201)


# First in the map, so that no baseline pays for finding its route.
urlpatterns = [
    path("api/v1/baseline/insert/", insert_one_row),
    *urls.urlpatterns,
]
